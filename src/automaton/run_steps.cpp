#include "automaton/run_steps.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "automaton/folded_tile.hpp"
#include "automaton/unrolled.hpp"
#include "base/work.hpp"

namespace mizmaze {
namespace {

/// Below this, starting threads for each round costs about as much as they save.
constexpr std::uint64_t kFewestThreadedCells = std::uint64_t{1} << 20;

std::vector<BitPlane> planes_like(std::span<const BitPlane> planes, const Context& context) {
  std::vector<BitPlane> blank;
  blank.reserve(planes.size());
  for (const BitPlane& plane : planes) blank.emplace_back(plane.size(), context);
  return blank;
}

void run_whole_grid(std::span<BitPlane> planes, Wrap wrap, const Stencil& stencil,
                    std::uint64_t steps, const Context& context) {
  std::vector<BitPlane> next = planes_like(planes, context);
  Context each_step = context;
  if (planes.front().size().area() < kFewestThreadedCells) each_step.threads = 1;
  for (std::uint64_t done = 0; done < steps; ++done) {
    report(context, "stepping", done, steps);
    stencil.step_grid({planes, next, wrap, done}, each_step);
    std::ranges::swap_ranges(planes, next);
  }
}

// In each round, every piece of the grid runs as many generations as a tile's margin allows. Pieces
// read the old grid and write the new one, so they need not wait for each other.
template <typename AnyTile>
void run_rounds(std::span<BitPlane> planes, std::vector<AnyTile>& tiles, std::size_t pieces,
                int most_steps, const Stencil& stencil, std::uint64_t steps,
                const Context& context) {
  std::vector<BitPlane> next = planes_like(planes, context);
  std::uint64_t done = 0;
  int round_steps = 0;
  const std::function run_piece = [&](std::size_t piece, unsigned worker) {
    if (worker == 0) report(context, "stepping", done, steps);
    tiles[worker].run(piece, planes, next, stencil, round_steps);
  };
  for (; done < steps; done += round_steps) {
    round_steps = static_cast<int>(std::min<std::uint64_t>(steps - done, most_steps));
    if (tiles.size() > 1) {
      parallel_for(context, {}, pieces, run_piece);
    } else {
      for (std::size_t piece = 0; piece < pieces; ++piece) run_piece(piece, 0);
    }
    std::ranges::swap_ranges(planes, next);
  }
}

unsigned workers_for(Size size, std::size_t pieces, const Context& context) {
  return size.area() < kFewestThreadedCells ? 1 : worker_count(context, pieces);
}

void run_tiles(std::span<BitPlane> planes, Border border, const Stencil& stencil,
               std::uint64_t steps, const Context& context) {
  const Size size = planes.front().size();
  const std::size_t pieces = Tile::count(size);
  std::vector<Tile> tiles;
  for (unsigned left = workers_for(size, pieces, context); left > 0; --left)
    tiles.emplace_back(size, planes.size(), border);
  // A mirrored margin would go wrong under a rule that is not its own mirror image.
  const int most_steps = has_mirrored_seam(border.wrap) ? 1 : Tile::kMarginRows / stencil.reach;
  run_rounds(planes, tiles, pieces, most_steps, stencil, steps, context);
}

void run_folded_tiles(std::span<BitPlane> planes, Wrap wrap, const Stencil& stencil,
                      std::uint64_t steps, const Context& context) {
  const Size size = planes.front().size();
  const unsigned most_workers = workers_for(size, size.height, context);
  std::vector<FoldedTile> tiles;
  const std::size_t pieces = tiles.emplace_back(size, wrap, most_workers).count();
  while (tiles.size() < workers_for(size, pieces, context))
    tiles.emplace_back(size, wrap, most_workers);
  run_rounds(planes, tiles, pieces, FoldedTile::kMostSteps, stencil, steps, context);
}

}  // namespace

void run_steps(std::span<BitPlane> planes, Border border, const Stencil& stencil,
               std::uint64_t steps, const Context& context) {
  if (steps == 0) return;
  if (stencil.step_grid) {
    run_whole_grid(planes, border.wrap, stencil, steps, context);
  } else if (stencil.folded && FoldedTile::suits(planes.front().size(), border, steps)) {
    run_folded_tiles(planes, border.wrap, stencil, steps, context);
  } else {
    run_tiles(planes, border, stencil, steps, context);
  }
}

}  // namespace mizmaze
