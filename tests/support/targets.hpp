#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <string>

#include "mizmaze/context.hpp"

namespace mizmaze::testing {

/// Runs `check(context)` on each SIMD target that this CPU has, with one thread and with three.
template <typename Check>
void on_every_target(const Check& check) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    for (const unsigned threads : {1U, 3U}) {
      SCOPED_TRACE(std::string(hwy::TargetName(target)) + ", threads " + std::to_string(threads));
      check(Context{.threads = threads});
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace mizmaze::testing
