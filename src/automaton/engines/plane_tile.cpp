#include "automaton/engines/plane_tile.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "automaton/word.hpp"

namespace mizmaze {
namespace {

constexpr int kTileMargin = PlaneTile::kMargin;
constexpr std::ptrdiff_t kStride = TileBatch::kTiles;
/// Kernels read one word before the first row and after the last, hence a spare row at each end.
constexpr std::ptrdiff_t kRowsAbove = kTileMargin + 1;
constexpr std::size_t kPlaneStride = (PlaneTile::kSide + 2 * kRowsAbove) * kStride;

const Word* neighbor_rows(const PlaneTile& tile, int dx, int dy, unsigned phase,
                          std::size_t plane) {
  static constexpr std::array<Word, PlaneTile::kSide> kEmpty{};
  const PlaneTile* neighbor = tile.around[PlaneTile::direction(dx, dy)];
  return neighbor != nullptr ? neighbor->rows(phase, plane) : kEmpty.data();
}

/// Copies a tile and its margin to the lane whose row 0 is at `lane`.
void load(const PlaneTile& tile, std::size_t plane, Round round, Word* lane) {
  const auto load_rows = [&](int dy, int begin, int end) {
    const Word* west = neighbor_rows(tile, -1, dy, round.phase, plane);
    const Word* middle = neighbor_rows(tile, 0, dy, round.phase, plane);
    const Word* east = neighbor_rows(tile, 1, dy, round.phase, plane);
    for (int y = begin; y < end; ++y) {
      const Word row = west[y] >> (PlaneTile::kSide - kTileMargin) | middle[y] << kTileMargin |
                       east[y] << (PlaneTile::kSide + kTileMargin);
      lane[(dy * PlaneTile::kSide + y) * kStride] = row ^ round.background_before;
    }
  };
  load_rows(-1, PlaneTile::kSide - round.steps, PlaneTile::kSide);
  load_rows(0, 0, PlaneTile::kSide);
  load_rows(1, 0, round.steps);
}

/// Overwrites the cells of two rounds ago, and notes where they differed.
void store(const Word* lane, std::size_t plane, Round round, PlaneTile& tile) {
  Word* rows = tile.rows(round.phase ^ 1, plane);
  RowsAndColumns changes;
  for (int y = PlaneTile::kSide - 1; y >= 0; --y) {
    const Word row =
        ((lane[y * kStride] ^ round.background_after) >> kTileMargin) & PlaneTile::kRowMask;
    const Word changed = row ^ std::exchange(rows[y], row);
    changes.columns |= changed;
    changes.rows = 2 * changes.rows + static_cast<Word>(changed != 0);
  }
  tile.changes.rows |= changes.rows;
  tile.changes.columns |= changes.columns;
  if (changes.rows != 0) tile.tallies[round.phase ^ 1].reset();
}

}  // namespace

Word PlaneTile::occupied(unsigned phase, int y) const {
  Word cells = 0;
  for (std::size_t plane = 0; plane < planes(); ++plane) cells |= rows(phase, plane)[y];
  return cells;
}

const PlaneTile::Tally& PlaneTile::tally(unsigned phase) const {
  std::optional<Tally>& known = tallies[phase];
  if (known) return *known;
  Tally counted;
  for (int y = 0; y < kSide; ++y) {
    const Word cells = occupied(phase, y);
    if (cells == 0) continue;
    counted.population += std::popcount(cells);
    counted.lines.rows |= Word{1} << y;
    counted.lines.columns |= cells;
  }
  return known.emplace(counted);
}

bool PlaneTile::is_empty() const {
  return std::ranges::all_of(words, [](Word word) { return word == 0; });
}

TileBatch::TileBatch(std::size_t planes) : planes_(planes), memory_(2 * planes * kPlaneStride) {}

void TileBatch::run(std::span<PlaneTile* const> tiles, const Stencil& stencil, const Round& round) {
  Word* current = memory_.data() + kRowsAbove * kStride;
  Word* next = current + planes_ * kPlaneStride;
  for (std::size_t lane = 0; lane < tiles.size(); ++lane) {
    for (std::size_t plane = 0; plane < planes_; ++plane) {
      load(*tiles[lane], plane, round, current + plane * kPlaneStride + lane);
    }
  }
  for (int steps_left = round.steps - 1; steps_left >= 0; --steps_left) {
    // Only the rows that can still affect the tiles.
    stencil.step({.source = current - steps_left * kStride,
                  .target = next - steps_left * kStride,
                  .words = tiles.size(),
                  .rows = static_cast<std::size_t>(PlaneTile::kSide + 2 * steps_left),
                  .stride = kStride,
                  .plane_stride = kPlaneStride});
    std::swap(current, next);
  }
  for (std::size_t lane = 0; lane < tiles.size(); ++lane) {
    tiles[lane]->changes = {};
    for (std::size_t plane = 0; plane < planes_; ++plane) {
      store(current + plane * kPlaneStride + lane, plane, round, *tiles[lane]);
    }
  }
}

}  // namespace mizmaze
