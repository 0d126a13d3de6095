#include "automaton/objects/gun.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "automaton/objects/matter.hpp"
#include "base/big_numbers.hpp"
#include "base/random.hpp"
#include "base/work.hpp"
#include "grid/pattern.hpp"
#include "mizmaze/simulation.hpp"

namespace mizmaze {
namespace {

std::uint64_t digest_of(const Cells& cells) {
  std::uint64_t digest = 0;
  std::uint64_t place = 0;
  for (const BitPlane& plane : cells.planes()) {
    for (std::uint32_t y = 0; y < plane.height(); ++y) {
      for (const BitPlane::Word word : plane.row(y)) {
        place += kGolden64;
        if (word != 0) digest += mix(mix(word) + place);
      }
    }
  }
  return digest;
}

/// One that shows at least twice.
std::optional<std::uint64_t> shortest_period(std::span<const std::uint64_t> values) {
  for (std::size_t period = 1; period <= values.size() / 2; ++period) {
    if (std::equal(values.rbegin() + static_cast<std::ptrdiff_t>(period), values.rend(),
                   values.rbegin()))
      return period;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::uint64_t> period_of_gun(const Pattern& pattern, const Context& context) {
  constexpr std::uint64_t kMostSteps = 1 << 16;
  constexpr std::uint64_t kMostCellSteps = std::uint64_t{1} << 33;
  constexpr std::uint64_t kFirstLook = 256;
  // Room for the phases in which it is wider, and in which its ships take shape.
  constexpr int kMargin = 32;
  if (!pattern.corner) return std::nullopt;
  const BigBounds matter = bounds_without_ships(*tree_of(pattern), pattern.rule, context);
  const BigBounds home = with_margin(matter, kMargin);
  if (matter.width == 0 || home.area() > kMostCellSteps / kFirstLook) return std::nullopt;
  const std::uint64_t most_steps = std::min(kMostSteps, kMostCellSteps / size_of(home).area());

  // Ships that have left home play no part.
  Simulation simulation(cropped_to(pattern, home), {.kind = EngineKind::Tiles});
  std::vector<std::uint64_t> digests;
  for (std::uint64_t look = kFirstLook; look <= most_steps; look *= 2) {
    while (digests.size() < look) {
      report(context, "watching", digests.size(), most_steps);
      simulation.advance(1, {.threads = context.threads});
      digests.push_back(digest_of(simulation.cells_in(home.corner, size_of(home))));
    }
    const auto now = tree_of(simulation.compact_pattern());
    if (covering(home, bounds_without_ships(*now, pattern.rule, context)) != home) break;
    if (const auto period = shortest_period(std::span(digests).last(look / 4 * 3))) {
      simulation.advance(2 * *period, {.threads = context.threads});
      return simulation.big_census().population > now->population && *period > 1 ? period
                                                                                 : std::nullopt;
    }
  }
  return std::nullopt;
}

}  // namespace mizmaze
