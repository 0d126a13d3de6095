#include "cave/volume.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "cave/min_open.hpp"
#include "grid/random_fill.hpp"
#include "grid/wrap.hpp"

namespace mizmaze {
namespace {

using Bytes = std::vector<std::uint8_t>;

constexpr int kBlockCells = 27;

void check_volume_options(const CaveOptions& options) {
  const Size size = limits::checked_size(options.size);
  limits::check_cells(size.area(), limits::kSortedCells, "a slice of a cave");
  limits::check_cells(size.area() * options.depth, limits::kSortedCells,
                      "a cave in three dimensions");
  limits::checked_size(size.width, std::uint64_t{size.height} * options.depth,
                       "--size, with the slices stacked");
  check_percentage(options.min_open.value_or(0), "--min-open");
  if (options.from || options.strip > 0 || options.variation > 0 || options.min_width != 1) {
    throw bad_input(
        "--from, --strip, --variation and --min-width apply only to flat caves; use --size WxH");
  }
  if (options.edge == CaveEdge::Sealed && options.connect != Connect::None && options.depth < 5) {
    throw bad_input(
        "--size: a sealed cave needs 5 slices or more to keep any floor; add slices, or use --edge "
        "solid");
  }
  if (options.wrap > Wrap::Torus) throw bad_input("--wrap: caves take none, ring or torus");
  for (const CavePass& pass : options.passes) {
    if (pass.r1 >= 0 && pass.r1 <= kBlockCells + 1 && pass.r2 < 0) continue;
    throw bad_input(
        "--pass: in three dimensions R1 counts {} cells and R2 must be -1, as in 14,-1,5",
        kBlockCells);
  }
}

/// Adds to each cell its two neighbors along one axis. Three such sums give the 3x3x3 block's.
void sum_along(const Volume& volume, unsigned axis, std::uint8_t beyond, const Bytes& in,
               Bytes& out) {
  const std::size_t stride = volume.stride(axis);
  const std::size_t period = stride * volume.sides.at(axis);
  const std::size_t last = period - stride;
  for (std::size_t first = 0; first < in.size(); first += period) {
    const std::uint8_t* const from = &in[first];
    std::uint8_t* const to = &out[first];
    const bool wraps = volume.wraps.at(axis);
    for (std::size_t i = 0; i < stride; ++i) to[i] = wraps ? from[last + i] : beyond;
    for (std::size_t i = stride; i < period; ++i) to[i] = from[i - stride];
    for (std::size_t i = 0; i < period; ++i) to[i] += from[i];
    for (std::size_t i = 0; i < last; ++i) to[i] += from[i + stride];
    for (std::size_t i = 0; i < stride; ++i)
      to[last + i] = static_cast<std::uint8_t>(to[last + i] + (wraps ? from[i] : beyond));
  }
}

void seal(Volume& volume) {
  for (unsigned axis = 0; axis < 3 && volume.is_sealed; ++axis) {
    const std::size_t stride = volume.stride(axis);
    const std::size_t period = stride * volume.sides.at(axis);
    for (std::size_t first = 0; first < volume.walls.size() && !volume.wraps.at(axis);
         first += period) {
      std::fill_n(&volume.walls[first], stride, 1);
      std::fill_n(&volume.walls[first + period - stride], stride, 1);
    }
  }
}

Volume grow(const CaveOptions& options, std::uint32_t attempt, const Context& context) {
  const auto [width, height] = options.size;
  const Seed seed = derive_seed(options.seed, Purpose::CaveVolume, attempt);
  const Cave fill{random_fill({width, height * options.depth}, seed, options.fill, context),
                  options.wrap, options.depth};
  Volume volume = Volume::of(fill, options.edge == CaveEdge::Sealed);
  seal(volume);

  const std::uint8_t beyond = volume.is_sealed ? 0 : 1;
  Bytes sums(volume.walls.size());
  for (const CavePass& pass : options.passes) {
    for (std::uint32_t step = 0; step < pass.count; ++step) {
      report(context, "running", step, pass.count);
      sum_along(volume, 0, beyond, volume.walls, sums);
      sum_along(volume, 1, 3 * beyond, sums, volume.walls);
      sum_along(volume, 2, 9 * beyond, volume.walls, sums);
      std::ranges::transform(sums, volume.walls.begin(),
                             [least = pass.r1](std::uint8_t sum) { return sum >= least; });
      seal(volume);
    }
  }
  return volume;
}

Cave to_cave(const Volume& volume, const CaveOptions& options) {
  BitPlane walls({options.size.width, options.size.height * options.depth});
  auto cell = volume.walls.begin();
  for (std::uint32_t y = 0; y < walls.height(); ++y) {
    for (std::uint32_t x = 0; x < walls.width(); ++x)
      walls.set(x, y, (*cell++ != 0) != options.invert);
  }
  return {std::move(walls), options.wrap, options.depth, options.invert};
}

}  // namespace

Volume Volume::of(const Cave& cave, bool is_sealed) {
  const auto [width, rows] = cave.walls.size();
  limits::check_cells(cave.walls.size().area(), limits::kSortedCells, "a cave in three dimensions");
  Volume volume{{width, rows / cave.depth, cave.depth},
                {joins_left_and_right(cave.wrap), joins_top_and_bottom(cave.wrap), false},
                is_sealed};
  volume.walls.reserve(cave.walls.size().area());
  for (std::uint32_t y = 0; y < rows; ++y) {
    for (std::uint32_t x = 0; x < width; ++x) volume.walls.push_back(cave.walls.get(x, y) ? 1 : 0);
  }
  return volume;
}

Cave make_volume(const CaveOptions& options, const Context& context) {
  constexpr std::uint64_t kCellsInAllTries = 30'000'000;
  check_volume_options(options);
  if (options.connect == Connect::None) return to_cave(grow(options, 0, context), options);
  const std::uint64_t cells = options.size.area() * options.depth;
  const std::uint64_t tries =
      options.tries.value_or(std::clamp<std::uint64_t>(kCellsInAllTries / cells, 1, 10'000));
  const double min_open = options.min_open.value_or(usual_min_open(options));
  for (std::uint32_t attempt = 0; attempt < tries; ++attempt) {
    Volume volume = grow(options, attempt, context);
    const std::uint64_t floor = connect_volume(volume, options.connect, options.seed, context);
    if (floor > 0 && 100 * static_cast<double>(floor) >= min_open * static_cast<double>(cells))
      return to_cave(volume, options);
  }
  throw no_answer(
      "no floor of one region covered {}% of the cave in {} tries; lower --fill or --min-open, or "
      "use a larger --size",
      min_open, with_commas(tries));
}

}  // namespace mizmaze
