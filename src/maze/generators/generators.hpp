#pragma once

#include "maze/generators/carver.hpp"

// Which numbers a generator draws, and in what order, is part of its results and may never change.

namespace mizmaze {

// Each of these carves a spanning tree in every part of the room.

void carve_backtracker(const Room& room, Random& random, Carver& carver);
void carve_hunt_and_kill(const Room& room, Random& random, Carver& carver);
void carve_prim(const Room& room, Random& random, Carver& carver);
void carve_growing_tree(const Room& room, const GrowthPolicy& policy, Random& random,
                        Carver& carver);
void carve_wilson(const Room& room, Random& random, Carver& carver);
void carve_aldous_broder(const Room& room, Random& random, Carver& carver);

// These take the place of the above on a plain rectangle, of at least 2x2 cells and without a bias.

void carve_backtracker_in_rectangle(Random& random, Carver& carver);
void carve_hunt_and_kill_in_rectangle(Random& random, Carver& carver);
void carve_prim_in_rectangle(Random& random, Carver& carver);
void carve_growing_tree_in_rectangle(const GrowthPolicy& policy, Random& random, Carver& carver);
void carve_wilson_in_rectangle(Random& random, Carver& carver);
void carve_aldous_broder_in_rectangle(Random& random, Carver& carver);

// These work on the rows of a whole lattice.

void carve_eller(const MazeOptions& options, Carver& carver);
void carve_sidewinder(const Bias& bias, Random& random, Carver& carver);
void carve_binary_tree(const Bias& bias, Random& random, Carver& carver);
/// The maze must start without walls.
void divide(std::uint32_t rooms, const Bias& bias, Random& random, Carver& carver);

}  // namespace mizmaze
