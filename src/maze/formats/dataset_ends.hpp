#pragma once

#include <array>

#include "formats/data/npy_array.hpp"
#include "mizmaze/transform.hpp"

namespace mizmaze {

/// One item's start and goal in a dataset's endpoints, for a maze of this size.
std::array<CellAddress, 2> read_endpoints(const NpyArray& array, std::uint64_t item, Size size);

/// A padded maze without its padding, by one item of a mixed dataset's sizes.
Maze cut_to_own_size(const Maze& padded, const NpyArray& sizes, std::uint64_t item);

}  // namespace mizmaze
