#pragma once

#include <gtest/gtest.h>

#include <string>

#include "base/simd.hpp"
#include "mizmaze/context.hpp"

namespace mizmaze::testing {

/// Runs `check(context)` on each SIMD target that this CPU has, with one thread and with three.
template <typename Check>
void on_every_target(const Check& check) {
  const auto best = static_cast<std::size_t>(simd_in_use());
  for (std::size_t level = 0; level <= best; ++level) {
    limit_simd(static_cast<Simd>(level));
    for (const unsigned threads : {1U, 3U}) {
      SCOPED_TRACE(std::string(kSimdNames.at(level)) + ", threads " + std::to_string(threads));
      check(Context{.threads = threads});
    }
  }
}

}  // namespace mizmaze::testing
