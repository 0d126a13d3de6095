#pragma once

#include <span>

#include "mizmaze/output.hpp"
#include "draw/key.hpp"

namespace mizmaze {

void show_legend(std::span<const Key> keys, const Terminal& terminal, Sink& sink);

}  // namespace mizmaze
