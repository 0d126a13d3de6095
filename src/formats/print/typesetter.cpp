// Text is laid out at one large size, clear of Pango's rounding, and scaled when it is drawn.

#include "formats/print/typesetter.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace mizmaze {
namespace {

constexpr double kEm = 100 * PANGO_SCALE;

/// What the layout covers, ink and all, in ems.
Box extent_of(PangoLayout* layout) {
  PangoRectangle ink;
  PangoRectangle lines;
  pango_layout_get_extents(layout, &ink, &lines);
  const Point least{std::min(ink.x, lines.x) / kEm, std::min(ink.y, lines.y) / kEm};
  const Point most{std::max(ink.x + ink.width, lines.x + lines.width) / kEm,
                   std::max(ink.y + ink.height, lines.y + lines.height) / kEm};
  return {least, most - least};
}

bool is_installed(PangoFontMap* fonts, const std::string& name) {
  PangoFontFamily** families = nullptr;
  int count = 0;
  pango_font_map_list_families(fonts, &families, &count);
  const Owned<void, g_free> list(static_cast<void*>(families));
  return std::any_of(families, families + count, [&](PangoFontFamily* family) {
    return to_lower(pango_font_family_get_name(family)) == to_lower(name);
  });
}

}  // namespace

Typesetter::Typesetter(const std::string& family)
    : fonts_(pango_cairo_font_map_new()),
      context_(pango_font_map_create_context(fonts_.get())),
      layout_(pango_layout_new(context_.get())),
      font_(pango_font_description_new()) {
  if (!family.empty() && !is_installed(fonts_.get(), family))
    throw bad_input("--font: no font family {} is installed; fc-list : family lists them",
                    in_quotes(family));
  const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
      cairo_font_options_create());
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options(context_.get(), options.get());
  pango_font_description_set_family(font_.get(), family.empty() ? "Sans" : family.c_str());
  pango_font_description_set_absolute_size(font_.get(), kEm);
}

void Typesetter::set_text(const std::string& text, bool is_bold) {
  constexpr std::size_t kMostBytes = 2000;
  if (text.size() > kMostBytes || g_utf8_validate(text.data(), std::ssize(text), nullptr) == 0)
    throw bad_input("cannot print {}: it must be UTF-8, of at most {} bytes", in_quotes(text),
                    kMostBytes);
  pango_font_description_set_weight(font_.get(), is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description(layout_.get(), font_.get());
  pango_layout_set_width(layout_.get(), -1);
  pango_layout_set_text(layout_.get(), text.c_str(), -1);
  if (pango_layout_get_unknown_glyphs_count(layout_.get()) == 0) return;
  for (const char* at = text.c_str(); *at != 0; at = g_utf8_find_next_char(at, nullptr)) {
    pango_layout_set_text(layout_.get(), at,
                          static_cast<int>(g_utf8_find_next_char(at, nullptr) - at));
    if (pango_layout_get_unknown_glyphs_count(layout_.get()) == 0) continue;
    throw bad_input(
        "no installed font has the character U+{:04X} of {}; install one, such as a Noto font",
        g_utf8_get_char(at), in_quotes(text));
  }
  throw bad_input("no installed font can show all of {}", in_quotes(text));
}

void Typesetter::show(cairo_t* canvas, Point corner, double font_size, Color color) {
  cairo_save(canvas);
  cairo_translate(canvas, corner.x, corner.y);
  cairo_scale(canvas, font_size * PANGO_SCALE / kEm, font_size * PANGO_SCALE / kEm);
  set_color(canvas, color);
  cairo_move_to(canvas, 0, 0);
  pango_cairo_show_layout(canvas, layout_.get());
  cairo_restore(canvas);
}

void Typesetter::draw(cairo_t* canvas, const Caption& caption) {
  constexpr double kShrink = 0.94;
  constexpr double kWidestEms = 10'000;
  if (caption.text.empty()) return;
  set_text(caption.text, caption.is_bold);
  pango_layout_set_alignment(
      layout_.get(), caption.align == Align::Center ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
  for (double size = caption.font_size;; size = std::max(kSmallestFont, size * kShrink)) {
    pango_layout_set_width(layout_.get(),
                           static_cast<int>(std::min(caption.box.size.x / size, kWidestEms) * kEm));
    const Box extent = extent_of(layout_.get());
    const Point spare = caption.box.size - extent.size * size;
    if (spare.x >= 0 && spare.y >= 0) {
      const Point inset{spare.x * static_cast<int>(caption.align) / 2, spare.y / 2};
      show(canvas, caption.box.corner + inset - extent.corner * size, size, caption.color);
      return;
    }
    if (size <= kSmallestFont)
      throw bad_input("{} does not fit its place, even at 7 pt; shorten it",
                      in_quotes(caption.text));
  }
}

void Typesetter::draw(cairo_t* canvas, const Label& label) {
  set_text(label.text, false);
  const double baseline = pango_layout_get_baseline(layout_.get()) / kEm;
  const Point middle{extent_of(layout_.get()).center().x, baseline - kHalfCapHeight};
  show(canvas, label.center - middle * label.font_size, label.font_size, label.color);
}

}  // namespace mizmaze
