#pragma once

#include <cstdint>

#include "mizmaze/context.hpp"
#include "mizmaze/maze.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

/// Cuts a maze without walls into exactly `count` irregular parts of comparable size, by walling
/// off their borders.
void cut_into_blobs(Maze& room, std::uint32_t count, Seed seed, const Context& context);

}  // namespace mizmaze
