#pragma once

#include <string>

namespace mizmaze {

/// A file that a figure was made from, and that no output may replace with a loss.
struct InputPath {
  std::string path;
  /// Whether it gave the cells or the recipe, which an output can hold too. Nothing can stand for a
  /// mask or a sheet of tiles.
  bool can_be_kept = false;
};

}  // namespace mizmaze
