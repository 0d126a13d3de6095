#pragma once

#include <vector>
#include "analysis/octile_paths.hpp"
#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"
#include "mizmaze/scenario.hpp"

namespace mizmaze {

/// Random pairs of squares in the largest region of what `write_movingai_map` writes, by bucket.
/// The rows name a `.map` that is called like the sink.
void write_scenarios(const Figure& figure, Sink& sink, const Context& context);

std::vector<Scenario> solve_scenarios_on(const OctileMap& squares, const InputFile& scenarios,
                                         Solver solver, const Context& context);

}  // namespace mizmaze
