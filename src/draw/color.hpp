#pragma once

#include <cstdint>
#include <string>

#include "mizmaze/color.hpp"

namespace mizmaze {

/// An opaque color from `0xRRGGBB`.
constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex)};
}

/// `alpha` is at most 255.
constexpr Color with_alpha(Color color, std::uint64_t alpha) {
  color.alpha = static_cast<std::uint8_t>(alpha);
  return color;
}

/// `#rrggbb`, without the alpha.
std::string hex_text(Color color);

inline constexpr Color kBlack = rgb(0x000000);
inline constexpr Color kWhite = rgb(0xffffff);
inline constexpr Color kTransparent{0, 0, 0, 0};

/// Björn Ottosson's OKLab, in which equal distances look about equally different.
struct Oklab {
  double lightness = 0;
  double a = 0;
  double b = 0;
};

Oklab to_oklab(Color color);
/// A color outside sRGB keeps its lightness and hue, and loses chroma.
Color to_color(Oklab lab);
/// `hue` is in turns.
Oklab oklch(double lightness, double chroma, double hue);

/// The color a fraction `t` of the way from one to the other, in OKLab.
Color blend(Color from, Color to, double t);

/// From the color itself at 0 to its deepest shadow at 1.
Color darken(Color color, double darkness);
/// `top` as it looks when painted on `bottom`.
Color over(Color top, Color bottom);
/// How different two colors look: 1 from black to white.
double difference(Oklab first, Oklab second);
bool is_dark(Color color);
/// Black or white, whichever is easier to read there.
Color text_color_on(Color ground);

/// A color that is ready to be blended millions of times.
class Swatch {
 public:
  explicit Swatch(Color color);

  Color color() const { return color_; }
  /// Like `blend`, but from tables, and clipping what leaves sRGB.
  Color toward(const Swatch& other, double t) const;

 private:
  Color color_;
  Oklab lab_;
};

}  // namespace mizmaze
