#pragma once

#include <optional>

#include "automaton/rule_table.hpp"
#include "automaton/stencil.hpp"

namespace mizmaze {

/// For a rule of two states that counts its eight neighbors, if the CPU has AVX2 or better.
std::optional<FoldedKernels> folded_kernels(const NeighborCounts& counts);

}  // namespace mizmaze
