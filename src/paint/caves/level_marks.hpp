#pragma once

#include <map>
#include <vector>

#include "mizmaze/figure.hpp"
#include "paint/scene.hpp"

// The parts of a cave's level that its style shows.

namespace mizmaze {

struct LevelMark {
  char letter;
  Color color;
};

/// For text. Empty if the figure is no cave.
std::map<CellId, LevelMark> level_marks(const Figure& figure, const Context& context);

/// For pictures: straight lines and dots only.
std::vector<Stroke> level_strokes(const Figure& figure, std::uint32_t cell_pixels,
                                  const Context& context);

}  // namespace mizmaze
