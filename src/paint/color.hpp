#pragma once

#include <cstdint>

#include "mizmaze/style.hpp"

namespace mizmaze {

/// An opaque color from `0xRRGGBB`.
constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex)};
}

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

}  // namespace mizmaze
