#pragma once

#include "automaton/engines/engine.hpp"

namespace mizmaze {

/// Runs on tiles or by HashLife, whichever is faster at the time.
std::unique_ptr<Engine> make_auto_engine(const Pattern& start, std::uint64_t memory_bytes);

}  // namespace mizmaze
