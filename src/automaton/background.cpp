#include "automaton/background.hpp"

#include "automaton/life_kernels.hpp"
#include "automaton/rule_definition.hpp"
#include "automaton/run_steps.hpp"
#include "mizmaze/cells.hpp"

namespace mizmaze {

Background background_of(const Rule& rule) {
  if (!rule.has_b0()) return Background::Dead;
  if (has_blocks(rule)) return Background::Flashing;
  // One cell on a torus is all of its own neighbors.
  Cells space({1, 1}, rule.states);
  space.set(0, 0, 1);
  run_steps(space.planes(), {.wrap = Wrap::Torus}, life_stencil(rule), 1, {});
  return space.get(0, 0) == 1 ? Background::Alive : Background::Flashing;
}

bool takes_turns(const Pattern& pattern) {
  return has_blocks(pattern.rule) ||
         (pattern.corner && background_of(pattern.rule) == Background::Flashing);
}

}  // namespace mizmaze
