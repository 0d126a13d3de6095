#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "grid/window.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/style.hpp"

namespace mizmaze {

/// A window's place in its world.
struct WorldSource {
  /// Those of the command `world` that make it, as in `kind=maze seed=1 at=0,0 size=64x32`.
  std::string options;
  Bounds window;
  /// For a cave: the window's walls with so many more cells on each side.
  std::function<BitPlane(std::uint32_t margin, const Context& context)> walls_with_margin;
};

/// Null unless the style is that of a window of this size.
inline std::shared_ptr<const WorldSource> world_round(Size cells, const Style& style) {
  const auto world = style.surroundings ? style.surroundings().world : nullptr;
  return world && world->window.size == cells ? world : nullptr;
}

}  // namespace mizmaze
