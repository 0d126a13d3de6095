#include "mizmaze/cave.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "analysis/floor_regions.hpp"
#include "automaton/run_steps.hpp"
#include "automaton/unrolled.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "cave/cave_kernels.hpp"
#include "grid/random_fill.hpp"

namespace mizmaze {
namespace {

Size size_of(const CaveOptions& options) {
  return options.from ? options.from->size() : options.size;
}

void check_pass(const CavePass& pass) {
  if (pass.r1 < 0 || pass.r1 > kNearCells + 1) {
    throw bad_input("--pass: r1 counts {} cells, so it cannot be {}; use 0 to {}, or {} for never",
                    kNearCells, pass.r1, kNearCells, kNearCells + 1);
  }
  if (pass.r2 > kWideCells) {
    throw bad_input("--pass: r2 counts {} cells, so it cannot be {}; use 0 to {}, or -1 for never",
                    kWideCells, pass.r2, kWideCells);
  }
}

void check_options(const CaveOptions& options) {
  const Size size = size_of(options);
  limits::checked_size(size.width, size.height, options.from ? "--from" : "--size");
  if (options.connect != Connect::None) {
    limits::check_cells(size.area(), limits::kAnalyzedCells, "a cave with any --connect but none");
  }
  if (has_mirrored_seam(options.wrap)) throw bad_input("--wrap: caves take none, ring or torus");
  check_percentage(options.min_open, "--min-open");
  if (options.strip > size.height) {
    throw bad_input("--strip: {} rows do not fit in a height of {}", options.strip, size.height);
  }
  if (options.tries == 0U) throw bad_input("--tries: there must be at least 1");
  std::ranges::for_each(options.passes, check_pass);
}

/// Walls the outermost cells along the sides that do not wrap.
void seal(BitPlane& walls, Wrap wrap) {
  if (!joins_top_and_bottom(wrap)) {
    walls.set_run(0, walls.width(), 0);
    walls.set_run(0, walls.width(), walls.height() - 1);
  }
  if (joins_left_and_right(wrap)) return;
  for (std::uint32_t y = 0; y < walls.height(); ++y) {
    walls.set(0, y);
    walls.set(walls.width() - 1, y);
  }
}

/// The map of one try, before it is connected.
BitPlane grow_walls(const CaveOptions& options, std::uint32_t attempt, const Context& context) {
  const Seed seed = derive_seed(options.seed, Purpose::CaveFill, attempt);
  BitPlane walls =
      options.from ? *options.from : random_fill(options.size, seed, options.fill, context);
  const std::uint32_t strip_top = (walls.height() - options.strip) / 2;
  for (std::uint32_t y = strip_top; y < strip_top + options.strip; ++y) {
    walls.set_run(0, walls.width(), y, false);
  }

  const bool is_sealed = options.edge == CaveEdge::Sealed;
  if (is_sealed) seal(walls, options.wrap);
  const Border border{.wrap = options.wrap, .outside = !is_sealed, .ring = is_sealed};
  for (const CavePass& pass : options.passes) {
    run_steps({&walls, 1}, border, cave_stencil(pass), pass.count, context);
  }
  return walls;
}

/// By default, as many tries as fit in a second or two. The cost is estimated, not timed, so that
/// a recipe that works on one machine works on all.
std::uint32_t most_tries(const CaveOptions& options) {
  // In steps of one word. A row has a margin, and filling and labeling cost as much as many steps.
  constexpr std::uint64_t kBudget = std::uint64_t{1} << 29;
  constexpr std::uint64_t kMarginWords = 4;
  constexpr std::uint64_t kOverheadSteps = 32;
  constexpr std::uint64_t kMostTries = 10'000;

  const bool is_random = !options.from && options.fill > 0 && options.fill < 100;
  if (!is_random) return 1;
  if (options.tries) return *options.tries;
  const std::uint64_t words = (BitPlane::words_for(options.size.width) + kMarginWords) *
                              (options.size.height + Tile::kMarginRows);
  std::uint64_t steps = kOverheadSteps;
  for (const CavePass& pass : options.passes) steps += pass.count;
  return static_cast<std::uint32_t>(
      std::clamp<std::uint64_t>(kBudget / words / steps, 1, kMostTries));
}

/// How near the failed tries came, to tell the user what to change.
struct Shortfall {
  bool had_floor = false;
  /// The most floor in a try that failed only for having too little.
  std::uint64_t most_floor = 0;
};

Error no_cave(const CaveOptions& options, std::uint32_t tries, const Shortfall& shortfall) {
  const std::string scope = tries == 1 ? "" : fmt::format(" in {} tries", with_commas(tries));
  const std::string_view more_floor = options.from ? "open up the --from map" : "lower --fill";
  if (!shortfall.had_floor) {
    return no_answer("the cave has no floor{}; {}, change --pass or use a larger {}", scope,
                     more_floor, options.from ? "map" : "--size");
  }
  if (shortfall.most_floor == 0) {
    return no_answer(
        "--connect retry: the floor was not one region{}; use --connect largest, or {}", scope,
        options.from ? more_floor : "a smaller --size or a lower --fill");
  }
  const std::uint64_t per_mille = shortfall.most_floor * 1000 / size_of(options).area();
  return no_answer("--min-open: connected floor reached {}.{}%{}, not {}%; lower --min-open, or {}",
                   per_mille / 10, per_mille % 10, scope, options.min_open, more_floor);
}

BitPlane grow_connected_walls(const CaveOptions& options, const Context& context) {
  const double least_floor = options.min_open * static_cast<double>(size_of(options).area()) / 100;
  const std::uint32_t tries = most_tries(options);
  Shortfall shortfall;
  for (std::uint32_t attempt = 0; attempt < tries; ++attempt) {
    BitPlane walls = grow_walls(options, attempt, context);
    report(context, "connecting", attempt, tries);
    const FloorRegions regions(walls, options.wrap);
    if (regions.count() == 0) continue;
    shortfall.had_floor = true;
    if (options.connect == Connect::Retry && regions.count() > 1) continue;

    const std::uint32_t largest = regions.largest();
    const std::uint32_t floor = regions.sizes()[largest];
    if (floor >= least_floor) {
      regions.keep_only(largest, walls);
      return walls;
    }
    shortfall.most_floor = std::max<std::uint64_t>(shortfall.most_floor, floor);
  }
  throw no_cave(options, tries, shortfall);
}

}  // namespace

Cave make_cave(const CaveOptions& options, const Context& context) {
  check_options(options);
  BitPlane walls = options.connect == Connect::None ? grow_walls(options, 0, context)
                                                    : grow_connected_walls(options, context);
  if (options.invert) walls.invert();
  return {.walls = std::move(walls), .wrap = options.wrap};
}

}  // namespace mizmaze
