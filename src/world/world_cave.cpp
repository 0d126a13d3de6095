// The endless cave is the bounded one's automaton on noise that is keyed by position, so a margin
// as wide as the passes reach gives any window exactly. Two things make it connected. A net of
// winding lines, the *spines*, is held open from the fill on, and the rule shapes the rock around
// it. Then only the floor within a fixed number of walking steps of a spine is kept, which a wider
// margin decides exactly too.

#include <algorithm>

#include "automaton/run_steps.hpp"
#include "base/errors.hpp"
#include "base/random.hpp"
#include "cave/cave_kernels.hpp"
#include "grid/random_fill.hpp"
#include "world/spines.hpp"
#include "world/window_pieces.hpp"

namespace mizmaze {
namespace {

using Word = BitPlane::Word;

/// Hardly any floor that can be reached at all lies farther than this from a spine.
constexpr std::uint32_t kWalkingSteps = 96;
constexpr std::uint64_t kMostReach = 200;

std::uint32_t reach_of(const std::vector<CavePass>& passes) {
  std::uint64_t reach = 0;
  for (const CavePass& pass : passes) {
    check_pass(pass);
    reach += std::uint64_t{pass.count} * (pass.r2 >= 0 ? 2 : 1);
  }
  if (reach > kMostReach) {
    throw bad_input(
        "--pass: in a world the passes may reach {} cells, and these reach {}; use lower counts",
        kMostReach, reach);
  }
  return static_cast<std::uint32_t>(reach);
}

void clear(BitPlane& walls, const BitPlane& spines) {
  for (std::uint32_t y = 0; y < walls.height(); ++y) {
    for (std::size_t i = 0; i < walls.words_per_row(); ++i) walls.row(y)[i] &= ~spines.row(y)[i];
  }
}

/// One step of a breadth-first search on whole words. Returns whether it reached any new cell.
bool spread(const BitPlane& reached, const BitPlane& walls, BitPlane& next) {
  const std::size_t last = reached.words_per_row() - 1;
  Word news = 0;
  for (std::uint32_t y = 1; y + 1 < reached.height(); ++y) {
    const Word* const above = reached.row(y - 1).data();
    const Word* const row = reached.row(y).data();
    const Word* const below = reached.row(y + 1).data();
    const Word* const rock = walls.row(y).data();
    Word* const target = next.row(y).data();
    for (std::size_t i = 0; i <= last; ++i) {
      const Word from_west = (row[i] << 1) | (i > 0 ? row[i - 1] >> 63 : 0);
      const Word from_east = (row[i] >> 1) | (i < last ? row[i + 1] << 63 : 0);
      target[i] = (row[i] | from_west | from_east | above[i] | below[i]) & ~rock[i];
      news |= target[i] ^ row[i];
    }
  }
  return news != 0;
}

BitPlane grow_piece(const Bounds& piece, Seed seed, const WorldCaveRule& rule, std::uint32_t halo) {
  const Context one_thread{.threads = 1};
  // A width of whole words leaves no padding for the search to spill into.
  const auto width = static_cast<std::uint32_t>(BitPlane::words_for(piece.size.width + 2 * halo) *
                                                BitPlane::kWordBits);
  const Bounds area{{piece.corner.x - halo, piece.corner.y - halo},
                    {width, piece.size.height + 2 * halo}};
  BitPlane reached = draw_spines(seed, area);
  BitPlane walls = random_fill(area.size, derive_seed(seed, Purpose::CaveFill), rule.fill,
                               one_thread, area.corner);
  clear(walls, reached);
  for (const CavePass& pass : rule.passes) {
    for (std::uint32_t step = 0; step < pass.count; ++step) {
      run_steps({&walls, 1}, {}, cave_stencil(pass), 1, one_thread);
      clear(walls, reached);
    }
  }
  BitPlane next = reached;
  for (std::uint32_t step = 0; step < kWalkingSteps && spread(reached, walls, next); ++step)
    std::swap(reached, next);
  reached.invert();
  return copy_window(Cells(std::move(reached)), {{halo, halo}, piece.size}).planes().front();
}

}  // namespace

Cave make_world_cave(const WorldWindow& window, const WorldCaveRule& rule, const Context& context) {
  check_window(window);
  return part_of_world_cave(window, rule, context);
}

Cave part_of_world_cave(const WorldWindow& window, const WorldCaveRule& rule,
                        const Context& context) {
  const std::uint32_t halo = kWalkingSteps + reach_of(rule.passes) + 1;
  Cave cave{BitPlane(window.size)};
  for_each_piece(window, context, [&](const Bounds& piece) {
    const BitPlane walls = grow_piece(piece, window.seed, rule, halo);
    const auto top = static_cast<std::uint32_t>(piece.corner.y - window.at.y);
    const std::int64_t first_word = (piece.corner.x - window.at.x) / BitPlane::kWordBits;
    for (std::uint32_t y = 0; y < walls.height(); ++y)
      std::ranges::copy(walls.row(y), cave.walls.row(top + y).begin() + first_word);
  });
  return cave;
}

}  // namespace mizmaze
