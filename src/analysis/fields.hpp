#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "mizmaze/field.hpp"

namespace mizmaze {

/// In the order of `FieldKind`.
inline constexpr std::array<std::string_view, 9> kFieldNames{
    "distance", "tree", "flood", "depth", "region", "loop", "number", "wall_tree", "detour"};

/// Throws if there is no such field.
FieldKind field_named(std::string_view name);

/// Three numbers for each wall between two cells: those cells, and the wall's value.
std::vector<std::int32_t> wall_rows(const Maze& maze, const Field& by_edge);

}  // namespace mizmaze
