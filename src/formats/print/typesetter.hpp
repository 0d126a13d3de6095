#pragma once

#include <pango/pangocairo.h>

#include <string>

#include "draw/page.hpp"
#include "formats/picture/cairo_drawing.hpp"

namespace mizmaze {

/// Sets text with Pango, which shapes every script and finds a font for each character.
class Typesetter {
 public:
  explicit Typesetter(const std::string& family);

  /// The canvas's unit must be the millimeter.
  void draw(cairo_t* canvas, const Caption& caption);
  void draw(cairo_t* canvas, const Label& label);

 private:
  void set_text(const std::string& text, bool is_bold);
  void show(cairo_t* canvas, Point corner, double font_size, Color color);

  Owned<PangoFontMap, g_object_unref> fonts_;
  Owned<PangoContext, g_object_unref> context_;
  Owned<PangoLayout, g_object_unref> layout_;
  Owned<PangoFontDescription, pango_font_description_free> font_;
};

}  // namespace mizmaze
