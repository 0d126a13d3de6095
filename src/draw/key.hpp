#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "draw/scale.hpp"
#include "mizmaze/style.hpp"

namespace mizmaze {

/// What one coloring's colors mean: a part of a legend.
struct Key {
  struct Tick {
    /// From 0 to 1.
    double position;
    std::string text;
  };
  struct Sample {
    Color color;
    std::string text;
  };

  std::string title;
  /// The color at each position from 0 to 1. Empty if there are only samples.
  std::function<Color(double)> ramp;
  std::vector<Tick> ticks;
  /// Colors that are not on the ramp.
  std::vector<Sample> samples;
};

/// For values from 0 to `most`.
std::vector<Key::Tick> even_ticks(std::int64_t most, std::string_view unit = "");
std::vector<Key::Tick> skewed_ticks(const SkewedScale& scale);

}  // namespace mizmaze
