#include "formats/picture/lettering.hpp"

#include <pango/pangocairo.h>

#include <algorithm>
#include <memory>
#include <string>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/picture/cairo_drawing.hpp"

namespace mizmaze {
namespace {

constexpr int kFontSize = 200;
constexpr std::size_t kMostBytes = 1000;

/// Letters are drawn this much fatter than the font has them, so that corridors fit inside. That
/// would close the gaps in a small a, e or i.
double extra_weight_for(std::string_view words) {
  const bool has_small_letters =
      std::ranges::any_of(words, [](char c) { return c >= 'a' && c <= 'z'; });
  return has_small_letters ? 0 : 0.07 * kFontSize;
}

/// The words' outlines, on a canvas of their own.
class Lettering {
 public:
  Lettering(std::string_view words, Size picture)
      : surface_(cairo_image_surface_create(CAIRO_FORMAT_A8, static_cast<int>(picture.width),
                                            static_cast<int>(picture.height))),
        canvas_(cairo_create(surface_.get())),
        extra_weight_(extra_weight_for(words)) {
    if (cairo_status(canvas_.get()) != CAIRO_STATUS_SUCCESS) {
      throw bad_input("--text cannot be drawn this large; use a --size under 16,000 a side");
    }
    if (words.size() > kMostBytes)
      throw bad_input("--text is too long; the limit is {} bytes", kMostBytes);
    const auto length = static_cast<int>(words.size());
    if (g_utf8_validate(words.data(), length, nullptr) == 0)
      throw bad_input("--text is not valid UTF-8");

    const Owned<PangoFontMap, g_object_unref> fonts(pango_cairo_font_map_new());
    const Owned<PangoContext, g_object_unref> context(pango_font_map_create_context(fonts.get()));
    const Owned<PangoLayout, g_object_unref> layout(pango_layout_new(context.get()));
    const Owned<PangoFontDescription, pango_font_description_free> font(
        pango_font_description_from_string("Sans Heavy"));
    pango_font_description_set_absolute_size(font.get(), kFontSize * PANGO_SCALE);
    pango_layout_set_font_description(layout.get(), font.get());
    pango_layout_set_alignment(layout.get(), PANGO_ALIGN_CENTER);
    pango_layout_set_line_spacing(layout.get(), 0.9F);
    pango_layout_set_text(layout.get(), words.data(), length);
    if (pango_layout_get_unknown_glyphs_count(layout.get()) > 0) {
      throw bad_input(
          "--text: no installed font has all the characters of {}; install one, such as a Noto "
          "font",
          in_quotes(words));
    }
    pango_cairo_layout_path(canvas_.get(), layout.get());
    cairo_path_extents(canvas_.get(), &left_, &top_, &right_, &bottom_);
    if (right_ <= left_)
      throw bad_input("--text {} has nothing to draw, so the mask is empty", in_quotes(words));
  }

  double width() const { return right_ - left_ + extra_weight_; }
  double height() const { return bottom_ - top_ + extra_weight_; }

  BitPlane draw(Size picture) {
    cairo_t* const canvas = canvas_.get();
    const Owned<cairo_path_t, cairo_path_destroy> path(cairo_copy_path(canvas));
    const double scale = std::min(picture.width / width(), picture.height / height());
    cairo_new_path(canvas);
    cairo_translate(canvas, picture.width / 2.0, picture.height / 2.0);
    cairo_scale(canvas, scale, scale);
    cairo_translate(canvas, -(left_ + right_) / 2, -(top_ + bottom_) / 2);
    cairo_append_path(canvas, path.get());
    cairo_fill_preserve(canvas);
    cairo_set_line_width(canvas, extra_weight_);
    cairo_set_line_join(canvas, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(canvas);
    cairo_surface_flush(surface_.get());

    const unsigned char* row = cairo_image_surface_get_data(surface_.get());
    BitPlane inside(picture);
    for (std::uint32_t y = 0; y < picture.height; ++y) {
      for (std::uint32_t x = 0; x < picture.width; ++x) inside.set(x, y, row[x] >= 128);
      row += cairo_image_surface_get_stride(surface_.get());
    }
    return inside;
  }

 private:
  Owned<cairo_surface_t, cairo_surface_destroy> surface_;
  Owned<cairo_t, cairo_destroy> canvas_;
  double extra_weight_;
  double left_ = 0;
  double top_ = 0;
  double right_ = 0;
  double bottom_ = 0;
};

}  // namespace

double words_aspect(std::string_view words) {
  const Lettering lettering(words, {1, 1});
  return lettering.width() / lettering.height();
}

BitPlane draw_words(std::string_view words, Size picture) {
  return Lettering(words, picture).draw(picture);
}

}  // namespace mizmaze
