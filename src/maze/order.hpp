#pragma once

#include <functional>

#include "mizmaze/make_maze.hpp"

namespace mizmaze {

inline bool asks_anything(const MazeRequirements& requirements) {
  return requirements.grade || requirements.difficulty || requirements.solution_length;
}

/// It falls with the size, so that failure comes soon.
std::uint32_t usual_tries(std::uint64_t cells);

/// The seed of the first maze that meets the requirements. `make` must be safe to call from many
/// threads. Throws `Fault::NoAnswer` when the tries are used up.
Seed find_seed_for(const MazeRequirements& requirements, Seed seed, std::uint64_t cells,
                   const std::function<Maze(Seed)>& make, const Context& context);

}  // namespace mizmaze
