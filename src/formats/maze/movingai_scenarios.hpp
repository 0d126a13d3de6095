#pragma once

#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// Random pairs of squares in the largest region of what `write_movingai_map` writes, by bucket.
/// The rows name a `.map` that is called like the sink.
void write_scenarios(const Figure& figure, Sink& sink, const Context& context);

}  // namespace mizmaze
