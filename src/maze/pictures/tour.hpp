#pragma once

#include <vector>

#include "base/random.hpp"
#include "grid/graph.hpp"
#include "mizmaze/context.hpp"

namespace mizmaze {

/// A path from the left of a grid's outline to its right, through a cell of each part of a figure.
/// It keeps to the figure where it can. Empty if the figure has only specks.
std::vector<Node> tour_of_figure(const Grid& grid, const Graph& graph,
                                 const std::vector<bool>& is_figure, Random& random,
                                 const Context& context);

}  // namespace mizmaze
