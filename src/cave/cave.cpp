#include "mizmaze/make_cave.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "analysis/floor_regions.hpp"
#include "analysis/jumper.hpp"
#include "automaton/run_steps.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "cave/arena.hpp"
#include "cave/body_space.hpp"
#include "cave/cave_kernels.hpp"
#include "cave/first_walls.hpp"
#include "cave/min_open.hpp"
#include "cave/side_on/side_on.hpp"
#include "cave/tunnels.hpp"
#include "cave/varied_fill.hpp"
#include "cave/volume.hpp"
#include "grid/random_fill.hpp"

namespace mizmaze {
namespace {

Size size_of(const CaveOptions& options) {
  return options.from ? options.from->size() : options.size;
}

/// A body's top left cell stays further from the far sides, by the body's own width.
Terrain terrain_of(const CaveOptions& options) {
  const std::uint32_t ring = options.edge == CaveEdge::Sealed ? 1 : 0;
  return {size_of(options), options.wrap, ring, ring + options.min_width - 1};
}

double min_open_of(const CaveOptions& options) {
  return options.min_open.value_or(usual_min_open(options));
}

void check_min_width(const CaveOptions& options) {
  if (options.min_width == 1) return;
  if (options.connect == Connect::None)
    throw bad_input("--min-width needs a connected floor, so not --connect none");
  const Terrain terrain = terrain_of(options);
  const std::uint32_t shorter = std::min(terrain.size.width, terrain.size.height);
  if (options.min_width == 0 || options.min_width > shorter ||
      !terrain.beside({terrain.kept_before, terrain.kept_before}, 0, 0)) {
    throw bad_input("--min-width {} cannot fit inside a map of {}x{}; use a larger --size",
                    options.min_width, terrain.size.width, terrain.size.height);
  }
}

void check_game(const CaveOptions& options) {
  if (options.side_on && options.arena)
    throw bad_input("--side-on does not go with --arena, which is seen from above");
  const Message option = own_words(options.side_on ? "--side-on" : "--arena");
  if (options.depth != 1) throw bad_input("{} needs a flat cave; use --size WxH", option);
  if (options.connect == Connect::None || options.invert)
    throw bad_input("{} needs a connected floor, so not --connect none or --invert", option);
  if (options.wrap != Wrap::None) throw bad_input("{} does not go with --wrap", option);
  if (options.side_on) check_side_on(size_of(options), options.side_on->jump);
  if (options.arena) check_arena(*options.arena, size_of(options));
}

void check_options(const CaveOptions& options) {
  const Size size = size_of(options);
  limits::checked_size(size.width, size.height, options.from ? "--from" : "--size");
  if (options.connect != Connect::None) {
    limits::check_cells(size.area(), limits::kAnalyzedCells, "a cave with any --connect but none");
  }
  if (options.wrap > Wrap::Torus) throw bad_input("--wrap: caves take none, ring or torus");
  check_percentage(min_open_of(options), "--min-open");
  check_min_width(options);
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

BitPlane grow_by_rule(const CaveOptions& options, std::uint32_t attempt, const Context& context) {
  const auto [width, height] = options.size;
  const Size size{is_stretched(options) ? (width + 1) / 2 : width, height};
  const Seed seed = derive_seed(options.seed, Purpose::CaveFill, attempt);
  BitPlane walls = options.from ? *options.from
                                : varied_fill(size, seed, options.fill, options.variation, context);
  const std::uint32_t strip_top = (walls.height() - options.strip) / 2;
  for (std::uint32_t y = strip_top; y < strip_top + options.strip; ++y) {
    walls.set_run(0, walls.width(), y, false);
  }

  if (options.arena) copy_to_twins(walls, *options.arena);
  const bool is_sealed = options.edge == CaveEdge::Sealed;
  if (is_sealed) seal(walls, options.wrap);
  const Border border{.wrap = options.wrap, .outside = !is_sealed, .ring = is_sealed};
  for (const CavePass& pass : options.passes) {
    run_steps({&walls, 1}, border, cave_stencil(pass), pass.count, context);
  }
  return walls;
}

/// The map of one try, before it is connected.
BitPlane grow_walls(const CaveOptions& options, std::uint32_t attempt, const Context& context) {
  BitPlane walls = grow_by_rule(options, attempt, context);
  if (is_stretched(options)) return stretched(walls, options.size.width);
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
  constexpr std::uint64_t kSlowPartSteps = 500;
  const bool has_slow_part = options.connect == Connect::Tunnel || options.variation > 0 ||
                             options.arena || options.side_on;
  std::uint64_t steps =
      kOverheadSteps + (has_slow_part ? kSlowPartSteps : 0) + options.min_width - 1;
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
  const Message more_floor = own_words(options.from ? "open up the --from map" : "lower --fill");
  if (!shortfall.had_floor && options.min_width > 1) {
    return no_answer("the cave has no floor wide enough for --min-width {}{}; lower it, or {}",
                     options.min_width, scope, more_floor);
  }
  if (!shortfall.had_floor) {
    // The sealed sides alone can smooth all floor out of a narrow map.
    const bool is_narrow = std::min(size_of(options).width, size_of(options).height) < 6;
    return no_answer("the cave has no floor{}; {}, or change --pass", scope,
                     is_narrow ? "use a larger map" : more_floor);
  }
  if (shortfall.most_floor == 0 && options.arena) {
    return no_answer("--arena: the players' floors did not meet{}; use --connect tunnel, or {}",
                     scope, more_floor);
  }
  if (shortfall.most_floor == 0) {
    return no_answer(
        "--connect retry: the floor was not one region{}; use --connect largest, or {}", scope,
        options.from ? more_floor : "a smaller --size or a lower --fill");
  }
  const std::uint64_t per_mille = shortfall.most_floor * 1000 / size_of(options).area();
  return no_answer("--min-open: connected floor reached {}.{}%{}, not {}%; lower --min-open, or {}",
                   per_mille / 10, per_mille % 10, scope, min_open_of(options), more_floor);
}

void connect(BitPlane& walls, const FloorRegions& regions, const CaveOptions& options,
             const Context& context) {
  constexpr std::uint32_t kLeastChamber = 16;
  if (options.connect != Connect::Tunnel) {
    regions.keep_only(regions.largest(), walls);
    return;
  }
  // With thickened walls (see body_space.hpp), each floor cell stands for several of the cave's.
  const auto least_places = static_cast<std::uint32_t>(
      kLeastChamber / (std::uint64_t{options.min_width} * options.min_width));
  join_by_tunnels(walls, regions, least_places, terrain_of(options), options.seed, context);
}

bool is_one_region(BitPlane walls, const CaveOptions& options, const Context& context) {
  thicken_walls(walls, options.wrap, options.min_width);
  return FloorRegions(walls, options.wrap, context).count() == 1;
}

struct Try {
  std::uint32_t attempt;
  BitPlane walls;
};

Try grow_connected_walls(const CaveOptions& options, const Context& context) {
  const double least_floor =
      min_open_of(options) * static_cast<double>(size_of(options).area()) / 100;
  const std::uint32_t tries = most_tries(options);
  Shortfall shortfall;
  for (std::uint32_t attempt = 0; attempt < tries; ++attempt) {
    BitPlane walls = grow_walls(options, attempt, context);
    report(context, "connecting", attempt, tries);
    thicken_walls(walls, options.wrap, options.min_width);
    const FloorRegions regions(walls, options.wrap, context);
    if (regions.count() == 0) continue;
    shortfall.had_floor = true;
    if (options.connect == Connect::Retry && regions.count() > 1) continue;

    connect(walls, regions, options, context);
    thin_walls(walls, options.wrap, options.min_width);
    if (options.arena) open_twins(walls, *options.arena);
    if (options.arena && !is_one_region(walls, options, context)) continue;
    const std::uint64_t floor = walls.size().area() - walls.count();
    if (static_cast<double>(floor) >= least_floor) return {attempt, std::move(walls)};
    shortfall.most_floor = std::max<std::uint64_t>(shortfall.most_floor, floor);
  }
  throw no_cave(options, tries, shortfall);
}

}  // namespace

BitPlane first_walls(const CaveOptions& options, const Context& context) {
  CaveOptions unsmoothed = options;
  unsmoothed.passes.clear();
  const bool takes_first = options.connect == Connect::None;
  return grow_by_rule(unsmoothed, takes_first ? 0 : grow_connected_walls(options, context).attempt,
                      context);
}

Cave make_cave(const CaveOptions& options, const Context& context) {
  if (options.side_on || options.arena) check_game(options);
  if (options.depth != 1) return make_volume(options, context);
  check_options(options);
  BitPlane walls = options.connect == Connect::None ? grow_walls(options, 0, context)
                                                    : grow_connected_walls(options, context).walls;
  if (options.invert) walls.invert();
  Cave cave{.walls = std::move(walls),
            .wrap = options.wrap,
            .is_inverted = options.invert,
            .arena = options.arena};
  if (options.arena) cave.ends = starts_of_arena(cave);
  if (options.side_on) make_side_on(cave, *options.side_on, options.seed, context);
  return cave;
}

}  // namespace mizmaze
