#pragma once

#include <functional>

#include "figure/figure.hpp"
#include "life/film_plan.hpp"
#include "mizmaze/simulation.hpp"

namespace mizmaze {

/// The generations from the start.
Animation animate_life(const std::function<Pattern(const Context&)>& make_start,
                       const EngineOptions& engine, const FilmOptions& film);

}  // namespace mizmaze
