#pragma once

#include "mizmaze/figure.hpp"

namespace mizmaze::cli {

/// Plays a figure's animation on standard output, which must be a terminal, until it ends or the
/// user quits. The frame that was shown last stays.
void play_live(const Figure& figure, unsigned threads);

}  // namespace mizmaze::cli
