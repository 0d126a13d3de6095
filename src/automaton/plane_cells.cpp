// How cells get onto the plane's tiles, and off them.

#include <algorithm>
#include <bit>
#include <limits>
#include <tuple>

#include "automaton/plane.hpp"
#include "automaton/word.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"

namespace mizmaze {
namespace {

/// Sets bits of a row from column x on. Those that fall outside its words are dropped.
void set_bits(std::span<Word> row, std::int64_t x, Word bits) {
  const std::int64_t index = x >> 6;
  const std::int64_t shift = x & 63;
  if (index >= 0 && index < std::ssize(row)) row[index] |= bits << shift;
  if (shift != 0 && index + 1 >= 0 && index + 1 < std::ssize(row)) {
    row[index + 1] |= bits >> (kWordBits - shift);
  }
}

std::uint8_t state_at(const PlaneTile& tile, unsigned phase, int x, int y) {
  Word state = 0;
  for (std::size_t plane = 0; plane < tile.planes(); ++plane) {
    state |= ((tile.rows(phase, plane)[y] >> x) & 1) << plane;
  }
  return static_cast<std::uint8_t>(state);
}

/// Takes cells in reading order.
void append_cell(std::vector<Streak>& runs, std::int64_t x, std::int64_t y, std::uint8_t state) {
  if (!runs.empty()) {
    Streak& last = runs.back();
    if (last.y == y && last.x + last.length == x && last.state == state) {
      ++last.length;
      return;
    }
  }
  runs.push_back({static_cast<std::uint32_t>(x), static_cast<std::uint32_t>(y), 1, state});
}

}  // namespace

void Plane::add_cells(const Cells& cells, Position corner) {
  for (std::size_t plane = 0; plane < planes_; ++plane) {
    for (std::uint32_t row = 0; row < cells.height(); ++row) {
      const std::int64_t y = corner.y + row;
      std::int64_t word_x = corner.x;
      for (Word bits : cells.planes()[plane].row(row)) {
        // A word's cells lie in up to three tiles.
        for (std::int64_t x = word_x; bits != 0;) {
          PlaneTile& tile = tile_holding({x, y});
          const std::int64_t column = x - tile.corner.x;
          tile.rows(phase_, plane)[y - tile.corner.y] |= (bits << column) & PlaneTile::kRowMask;
          bits >>= PlaneTile::kSide - column;
          x += PlaneTile::kSide - column;
        }
        word_x += kWordBits;
      }
    }
  }
}

void Plane::add_run(const Streak& run, Position corner) {
  const std::int64_t y = corner.y + run.y;
  const std::int64_t end = corner.x + run.x + run.length;
  for (std::int64_t x = corner.x + run.x; x < end; ++x) {
    PlaneTile& tile = tile_holding({x, y});
    for (std::size_t plane = 0; plane < planes_; ++plane) {
      const Word bit = (run.state >> plane) & 1;
      tile.rows(phase_, plane)[y - tile.corner.y] |= bit << (x - tile.corner.x);
    }
  }
}

Census Plane::census() const {
  constexpr std::int64_t kFar = std::numeric_limits<std::int64_t>::max();
  Census census{.generation = generation_};
  Position first{kFar, kFar};
  Position end{-kFar, -kFar};
  for (const auto& [corner, tile] : tiles_) {
    const auto& [population, lines] = tile.tally(phase_);
    if (population == 0) continue;
    census.population += population;
    first.x = std::min(first.x, corner.x + std::countr_zero(lines.columns));
    first.y = std::min(first.y, corner.y + std::countr_zero(lines.rows));
    end.x = std::max(end.x, corner.x + kWordBits - std::countl_zero(lines.columns));
    end.y = std::max(end.y, corner.y + kWordBits - std::countl_zero(lines.rows));
  }
  if (census.population == 0) return census;
  constexpr std::uint32_t kLongest = std::numeric_limits<std::uint32_t>::max();
  if (end.x - first.x > kLongest || end.y - first.y > kLongest) {
    throw bad_input("the pattern grows more than {} cells across; use fewer --steps",
                    with_commas(kLongest));
  }
  census.bounds = {
      first,
      {static_cast<std::uint32_t>(end.x - first.x), static_cast<std::uint32_t>(end.y - first.y)}};
  return census;
}

Cells Plane::cells_in(const Bounds& window) const {
  Cells cells(window.size, states_);
  for (const auto& [corner, tile] : tiles_) {
    const std::int64_t top = corner.y - window.corner.y;
    const std::int64_t bottom = std::min<std::int64_t>(top + PlaneTile::kSide, cells.height());
    for (std::size_t plane = 0; plane < planes_; ++plane) {
      BitPlane& bits = cells.planes()[plane];
      for (std::int64_t y = std::max<std::int64_t>(top, 0); y < bottom; ++y) {
        const std::span<Word> row = bits.row(static_cast<std::uint32_t>(y));
        set_bits(row, corner.x - window.corner.x, tile.rows(phase_, plane)[y - top]);
        row.back() &= bits.last_word_mask();
      }
    }
  }
  return cells;
}

std::vector<Streak> Plane::runs(Position corner) const {
  std::vector<const PlaneTile*> sorted;
  sorted.reserve(tiles_.size());
  for (const auto& [tile_corner, tile] : tiles_) sorted.push_back(&tile);
  std::ranges::sort(
      sorted, {}, [](const PlaneTile* tile) { return std::tuple(tile->corner.y, tile->corner.x); });

  std::vector<Streak> runs;
  for (auto band = sorted.begin(); band != sorted.end();) {
    const std::int64_t top = (*band)->corner.y;
    const auto band_end = std::find_if(
        band, sorted.end(), [&](const PlaneTile* tile) { return tile->corner.y != top; });
    for (int y = 0; y < PlaneTile::kSide; ++y) {
      for (const PlaneTile* tile : std::span(band, band_end)) {
        for (Word cells = tile->occupied(phase_, y); cells != 0; cells &= cells - 1) {
          const int x = std::countr_zero(cells);
          append_cell(runs, tile->corner.x + x - corner.x, top + y - corner.y,
                      state_at(*tile, phase_, x, y));
        }
      }
    }
    band = band_end;
  }
  return runs;
}

}  // namespace mizmaze
