#include <utility>

#include "automaton/check_pattern.hpp"
#include "base/random.hpp"
#include "grid/random_fill.hpp"
#include "mizmaze/automaton.hpp"
#include "mizmaze/simulation.hpp"

namespace mizmaze {

Pattern make_soup(const SoupOptions& options, const Context& context) {
  const Seed seed = derive_seed(options.seed, Purpose::Soup);
  return ready_to_run({.cells = Cells(random_fill(options.size, seed, options.fill, context)),
                       .rule = options.rule,
                       .wrap = options.wrap});
}

Pattern advance(Pattern pattern, std::uint64_t steps, const Context& context) {
  if (steps == 0) return ready_to_run(std::move(pattern));
  Simulation simulation(std::move(pattern));
  simulation.advance(steps, context);
  return std::move(simulation).pattern();
}

}  // namespace mizmaze
