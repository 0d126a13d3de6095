#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "analysis/spots.hpp"
#include "mizmaze/cave.hpp"

namespace mizmaze {

/// In the order of `Symmetry`.
inline constexpr std::array<std::string_view, 2> kSymmetryNames{"mirror", "rotate"};

/// Whether it has 2 or 4 players, and the map is square if it is turned by quarters.
bool suits(Arena arena, Size size);

/// The cell that each player has where the first has this one. Two players repeat themselves.
std::array<CellId, 4> twins_of(CellId cell, Size size, Arena arena);

/// Across and down, from a cell to the nearest of the other players' twins.
std::uint32_t gap_to_twins(CellId cell, Size size, Arena arena);

/// Whether an arena's walls and starts are still the same for each player.
bool is_fair(const Cave& cave);

/// Makes the request one for whole sets of twins, each of which the first player can reach.
void ask_for_twins(SpotRequest& request, const Cave& cave, const Field& distance);

}  // namespace mizmaze
