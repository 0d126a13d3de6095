#pragma once

#include <cstdint>
#include <span>

#include "mizmaze/figure.hpp"

namespace mizmaze::capi {

/// The rows and columns in which a subject's values for each cell are handed out.
Size table_shape(const Subject& subject);

/// A byte for each cell, as `mizmaze_figure_cells` has them. `bytes` must be long enough.
void write_cell_bytes(const Subject& subject, std::span<std::uint8_t> bytes);

/// Likewise, but a maze in block form.
void write_block_bytes(const Subject& subject, std::span<std::uint8_t> bytes);

/// A byte for each tile, as `mizmaze_recipe_chunk` has them.
void write_tile_bytes(const Figure& figure, std::span<std::uint8_t> bytes);

}  // namespace mizmaze::capi
