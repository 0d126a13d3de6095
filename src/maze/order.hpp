#pragma once

#include <functional>

#include "mizmaze/generate.hpp"

namespace mizmaze {

/// The seed of the first maze that fills the order. `make` must be safe to call from many threads.
/// Throws `Fault::NoAnswer` when the tries are used up.
Seed find_seed_for(const MazeOrder& order, Seed seed, std::uint64_t cells,
                   const std::function<Maze(Seed)>& make, const Context& context);

}  // namespace mizmaze
