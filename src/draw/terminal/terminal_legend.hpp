#pragma once

#include <span>

#include "draw/key.hpp"
#include "mizmaze/output.hpp"

namespace mizmaze {

void show_legend(std::span<const Key> keys, const Terminal& terminal, Sink& sink);

}  // namespace mizmaze
