#pragma once

#include <vector>

#include "life/view_option.hpp"
#include "mizmaze/simulation.hpp"
#include "recipe/arguments.hpp"

namespace mizmaze {

/// What `life` does with its start.
struct LifeRun {
  BigInt steps;
  bool until_stable = false;
  bool by_age = false;
  EngineOptions engine;
  View view;

  Pattern operator()(Pattern pattern, const Context& context) const;
};

std::vector<const Option*> life_run_options();
LifeRun read_life_run(Arguments& arguments);

/// Keeps a flag out of the recipe unless it is set.
inline bool is_set(Arguments& arguments, const Option& flag) {
  return arguments.has(flag) && arguments.flag(flag);
}

}  // namespace mizmaze
