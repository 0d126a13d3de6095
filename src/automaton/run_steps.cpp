#include "automaton/run_steps.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "base/errors.hpp"
#include "base/work.hpp"

namespace mizmaze {
namespace {

/// Below this, starting threads for each round costs about as much as they save.
constexpr std::uint64_t kFewestThreadedCells = std::uint64_t{1} << 20;

}  // namespace

// In each round, every piece of the grid runs as many generations as a tile's margin allows. Pieces
// read the old grid and write the new one, so they need not wait for each other.
void run_steps(std::span<BitPlane> planes, Border border, const Stencil& stencil,
               std::uint64_t steps, const Context& context) {
  if (is_twisted(border.wrap))
    throw bad_input("--wrap: caves and automata take none, ring or torus");
  if (steps == 0) return;
  const Size size = planes.front().size();
  const std::size_t pieces = Tile::count(size);
  const unsigned workers = size.area() < kFewestThreadedCells ? 1 : worker_count(context, pieces);

  std::vector<BitPlane> next;
  next.reserve(planes.size());
  for (std::size_t plane = 0; plane < planes.size(); ++plane) next.emplace_back(size);
  std::vector<Tile> tiles;
  tiles.reserve(workers);
  for (unsigned worker = 0; worker < workers; ++worker) {
    tiles.emplace_back(size, planes.size(), border);
  }

  std::uint64_t done = 0;
  int round_steps = 0;
  const std::function run_piece = [&](std::size_t piece, unsigned worker) {
    if (worker == 0) report(context, "stepping", done, steps);
    tiles[worker].run(piece, planes, next, stencil, round_steps);
  };
  for (; done < steps; done += round_steps) {
    round_steps =
        static_cast<int>(std::min<std::uint64_t>(steps - done, Tile::kMarginRows / stencil.reach));
    if (workers > 1) {
      parallel_for(context, {}, pieces, run_piece);
    } else {
      for (std::size_t piece = 0; piece < pieces; ++piece) run_piece(piece, 0);
    }
    std::ranges::swap_ranges(planes, next);
  }
}

}  // namespace mizmaze
