#include "formats/text/typesetter.hpp"

#include <algorithm>
#include <vector>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "formats/picture/cairo_drawing.hpp"

namespace mizmaze {
namespace {

std::vector<Paragraph> checked_paragraphs(const std::string& text, FontChoice& fonts) {
  constexpr std::size_t kMostBytes = 2000;
  if (text.size() > kMostBytes || !is_utf8(text))
    throw bad_input("cannot print {}: it must be UTF-8, of at most {} bytes", in_quotes(text),
                    kMostBytes);
  return paragraphs_of(text, fonts);
}

/// What the text covers, ink and all.
Box extent_of(const SetText& text) {
  return bounds_of({ring_of(text.lines), ring_of(text.ink.value_or(text.lines))});
}

std::vector<cairo_glyph_t> glyphs_of(const GlyphRun& run) {
  std::vector<cairo_glyph_t> glyphs;
  glyphs.reserve(run.glyphs.size());
  for (const Glyph& glyph : run.glyphs)
    glyphs.push_back({glyph.index, glyph.place.x, glyph.place.y});
  return glyphs;
}

/// How many bytes and glyphs belong together, in the order of the text.
std::vector<cairo_text_cluster_t> clusters_of(const GlyphRun& run) {
  std::vector<std::size_t> starts;
  starts.reserve(run.glyphs.size());
  for (const Glyph& glyph : run.glyphs) starts.push_back(glyph.cluster);
  if (run.is_backward) std::ranges::reverse(starts);
  std::vector<cairo_text_cluster_t> clusters;
  std::size_t taken = 0;
  for (auto first = starts.begin(); first != starts.end();) {
    const auto next = std::upper_bound(first, starts.end(), *first);
    const std::size_t end = next == starts.end() ? run.text.size() : *next;
    clusters.push_back({static_cast<int>(end - taken), static_cast<int>(next - first)});
    taken = end;
    first = next;
  }
  return clusters;
}

void show_as_text(cairo_t* canvas, const GlyphRun& run) {
  const std::vector<cairo_glyph_t> glyphs = glyphs_of(run);
  const std::vector<cairo_text_cluster_t> clusters = clusters_of(run);
  const auto flags = static_cast<cairo_text_cluster_flags_t>(
      run.is_backward ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : 0);
  cairo_set_font_face(canvas, run.font->for_drawing());
  cairo_show_text_glyphs(canvas, run.text.data(), static_cast<int>(run.text.size()), glyphs.data(),
                         static_cast<int>(glyphs.size()), clusters.data(),
                         static_cast<int>(clusters.size()), flags);
}

/// Glyph bitmaps would depend on how the font library was built.
void show_as_outlines(cairo_t* canvas, const GlyphRun& run, double extra_weight) {
  const std::vector<cairo_glyph_t> glyphs = glyphs_of(run);
  cairo_set_font_face(canvas, run.font->for_drawing());
  cairo_glyph_path(canvas, glyphs.data(), static_cast<int>(glyphs.size()));
  cairo_fill_preserve(canvas);
  cairo_set_line_width(canvas, extra_weight);
  cairo_set_line_join(canvas, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke(canvas);
}

void show_as_pictures(cairo_t* canvas, const GlyphRun& run) {
  for (const Glyph& glyph : run.glyphs) {
    const Box ink = run.font->ink_of(glyph.index);
    if (const std::optional<Image> picture = run.font->picture_of(glyph.index))
      draw(canvas, *picture, {glyph.place + ink.corner, ink.size});
  }
}

void show_at(cairo_t* canvas, const SetText& text, Point origin, double font_size, Color color) {
  cairo_save(canvas);
  cairo_translate(canvas, origin.x, origin.y);
  cairo_scale(canvas, font_size, font_size);
  set_color(canvas, color);
  show_text(canvas, text);
  cairo_restore(canvas);
}

}  // namespace

void show_text(cairo_t* canvas, const SetText& text, double extra_weight) {
  const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
      cairo_font_options_create());
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_set_font_options(canvas, options.get());
  cairo_set_font_size(canvas, 1);
  for (const GlyphRun& run : text.runs) {
    if (run.glyphs.empty()) continue;
    if (run.font->has_pictures()) {
      show_as_pictures(canvas, run);
      continue;
    }
    const bool keeps_text = cairo_surface_has_show_text_glyphs(cairo_get_target(canvas)) != 0;
    if (keeps_text) show_as_text(canvas, run);
    const double weight = extra_weight + run.extra_weight;
    if (!keeps_text || weight > 0) show_as_outlines(canvas, run, weight);
  }
}

Typesetter::Typesetter(const std::string& family) : regular_(family, false), bold_(family, true) {}

void Typesetter::draw(cairo_t* canvas, const Caption& caption) {
  constexpr double kShrink = 0.94;
  if (caption.text.empty()) return;
  if (caption.reads_downward) {
    Caption level = caption;
    level.box = {{}, {caption.box.size.y, caption.box.size.x}};
    level.reads_downward = false;
    const cairo_matrix_t quarter_turn{
        0, 1, -1, 0, caption.box.far_corner().x, caption.box.corner.y};
    cairo_save(canvas);
    cairo_transform(canvas, &quarter_turn);
    draw(canvas, level);
    cairo_restore(canvas);
    return;
  }
  FontChoice& fonts = caption.is_bold ? bold_ : regular_;
  const std::vector<Paragraph> paragraphs = checked_paragraphs(caption.text, fonts);
  for (double size = caption.font_size;; size = std::max(kSmallestFont, size * kShrink)) {
    const SetText text = set_text(paragraphs, fonts.first(),
                                  {caption.box.size.x / size, caption.align == Align::Center});
    const Box extent = extent_of(text);
    const Point spare = caption.box.size - extent.size * size;
    if (spare.x >= 0 && spare.y >= 0) {
      const Point inset{spare.x * static_cast<int>(caption.align) / 2, spare.y / 2};
      show_at(canvas, text, caption.box.corner + inset - extent.corner * size, size, caption.color);
      return;
    }
    if (size <= kSmallestFont)
      throw bad_input("{} does not fit its place, even at 7 pt; shorten it",
                      in_quotes(caption.text));
  }
}

void Typesetter::draw(cairo_t* canvas, const Label& label) {
  const SetText text = set_text(checked_paragraphs(label.text, regular_), regular_.first(), {});
  const Point middle{text.lines.center().x, -kHalfCapHeight};
  show_at(canvas, text, label.center - middle * label.font_size, label.font_size, label.color);
}

void draw_label(cairo_t* canvas, const Label& label) {
  Typesetter("").draw(canvas, label);
}

}  // namespace mizmaze
