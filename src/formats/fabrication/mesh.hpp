#pragma once

#include <array>
#include <vector>

#include "mizmaze/figure.hpp"

namespace mizmaze {

/// In millimeters, with z upward.
using MeshPoint = std::array<float, 3>;
/// Counterclockwise, seen from outside.
using Facet = std::array<MeshPoint, 3>;

/// The figure's material, raised on a base, as one closed surface.
std::vector<Facet> make_mesh(const Figure& figure, const Context& context);

}  // namespace mizmaze
