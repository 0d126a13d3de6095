// The plane's tiles: which exist, which are awake, and their rounds.

#include "automaton/plane.hpp"

#include <algorithm>
#include <utility>

#include "automaton/life_kernels.hpp"
#include "automaton/word.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/work.hpp"

namespace mizmaze {
namespace {

std::int64_t tile_start(std::int64_t coordinate) {
  const std::int64_t remainder = coordinate % PlaneTile::kSide;
  return coordinate - (remainder < 0 ? remainder + PlaneTile::kSide : remainder);
}

/// `lines` has a bit for each row, or each column, of a tile. Tells whether the tile before (`side`
/// -1), this one (0) or the next (1) has any of them in itself or in its margin.
bool reaches(Word lines, int side) {
  constexpr int kInside = PlaneTile::kSide - PlaneTile::kMargin;
  if (side < 0) return (lines & (PlaneTile::kRowMask >> kInside)) != 0;
  return (side > 0 ? lines >> kInside : lines) != 0;
}

}  // namespace

std::size_t Plane::CornerHash::operator()(Position corner) const {
  return static_cast<std::size_t>(corner.x) * 0x9e3779b97f4a7c15 + corner.y;
}

Plane::Plane(const Pattern& pattern)
    : stencil_(life_stencil(pattern.rule)),
      background_(background_of(pattern.rule)),
      states_(pattern.rule.states),
      planes_(pattern.cells.planes().size()),
      generation_(pattern.generation) {
  const Position corner = pattern.corner.value_or(Position{});
  add_cells(pattern.cells, corner);
  for (const Streak& run : pattern.scattered) add_run(run, corner);
}

PlaneTile& Plane::tile_holding(Position cell) {
  const Position corner{tile_start(cell.x), tile_start(cell.y)};
  const auto [entry, is_new] = tiles_.try_emplace(corner, corner, planes_);
  PlaneTile& tile = entry->second;
  if (!is_new) return tile;
  if (tiles_.size() * (sizeof tile + tile.words.size() * sizeof(Word)) > limits::kPlaneBytes) {
    throw bad_input(
        "at generation {} the pattern outgrows the plane's {} MiB; use fewer --steps, or bound it "
        "with --size",
        with_commas(generation_), with_commas(limits::kPlaneBytes >> 20));
  }
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dx = -1; dx <= 1; ++dx) {
      const auto other =
          tiles_.find({corner.x + dx * PlaneTile::kSide, corner.y + dy * PlaneTile::kSide});
      if (other == tiles_.end()) continue;
      tile.around[PlaneTile::direction(dx, dy)] = &other->second;
      other->second.around[PlaneTile::direction(-dx, -dy)] = &tile;
    }
  }
  return tile;
}

PlaneTile& Plane::neighbor(PlaneTile& tile, int dx, int dy) {
  if (PlaneTile* known = tile.around[PlaneTile::direction(dx, dy)]) return *known;
  return tile_holding(
      {tile.corner.x + dx * PlaneTile::kSide, tile.corner.y + dy * PlaneTile::kSide});
}

void Plane::remove(PlaneTile& tile) {
  for (int side = 0; side < PlaneTile::kAround; ++side) {
    PlaneTile* other = tile.around[side];
    if (other != nullptr) other->around[PlaneTile::kAround - 1 - side] = nullptr;
  }
  tiles_.erase(Position(tile.corner));
}

void Plane::wake(PlaneTile& tile) {
  if (!std::exchange(tile.is_awake, true)) awake_.push_back(&tile);
}

void Plane::wake_around(PlaneTile& tile, RowsAndColumns cells) {
  for (int dy = -1; dy <= 1; ++dy) {
    if (!reaches(cells.rows, dy)) continue;
    for (int dx = -1; dx <= 1; ++dx) {
      if (reaches(cells.columns, dx)) wake(neighbor(tile, dx, dy));
    }
  }
}

void Plane::wake_all() {
  for (auto& [corner, tile] : tiles_) wake(tile);
  // By index, since the empty tiles next to these join the list.
  for (std::size_t i = 0, count = awake_.size(); i < count; ++i) {
    wake_around(*awake_[i], awake_[i]->tally(phase_).lines);
  }
}

void Plane::advance(std::uint64_t steps, const Context& context) {
  constexpr std::uint64_t kTwoRounds = 2 * PlaneTile::kMargin;
  const std::uint64_t start = generation_;
  const std::uint64_t end = start + steps;
  while (generation_ < end) {
    report(context, "running", generation_ - start, steps);
    run_round(static_cast<int>(std::min<std::uint64_t>(end - generation_, PlaneTile::kMargin)),
              context);
    // If all tiles sleep, every second round brings back the same cells for good.
    if (awake_.empty() && last_steps_ == std::array{PlaneTile::kMargin, PlaneTile::kMargin}) {
      generation_ += (end - generation_) / kTwoRounds * kTwoRounds;
    }
  }
}

void Plane::run_round(int steps, const Context& context) {
  // A tile may sleep only while rounds are as long as the two in which it was seen to repeat.
  if (last_steps_ != std::array{steps, steps}) wake_all();
  last_steps_ = {last_steps_[1], steps};
  std::swap(running_, awake_);
  awake_.clear();
  for (PlaneTile* tile : running_) tile->is_awake = false;

  const auto background_at = [&](std::uint64_t generation) {
    return is_alive(background_, generation) ? ~Word{0} : Word{0};
  };
  run_tiles({steps, phase_, background_at(generation_), background_at(generation_ + steps)},
            context);
  phase_ ^= 1;
  generation_ += steps;

  for (PlaneTile* tile : running_) wake_around(*tile, tile->changes);
  for (PlaneTile* tile : running_) {
    if (!tile->is_awake && tile->is_empty()) remove(*tile);
  }
}

// Tiles read one phase and write the other, so they need not wait for each other.
void Plane::run_tiles(const Round& round, const Context& context) {
  // Fewer tiles are done in the time that it takes to start a thread.
  constexpr std::size_t kShare = 128 * TileBatch::kTiles;
  const std::size_t shares = (running_.size() + kShare - 1) / kShare;
  const unsigned workers = worker_count(context, shares);
  while (batches_.size() < workers) batches_.emplace_back(planes_);
  const auto run_share = [&](std::size_t share, unsigned worker) {
    const std::size_t end = std::min(running_.size(), (share + 1) * kShare);
    for (std::size_t first = share * kShare; first < end; first += TileBatch::kTiles) {
      const std::size_t count = std::min(TileBatch::kTiles, end - first);
      batches_[worker].run(std::span(running_).subspan(first, count), stencil_, round);
    }
  };
  if (workers > 1) {
    parallel_for(context, {}, shares, run_share);
  } else {
    for (std::size_t share = 0; share < shares; ++share) run_share(share, 0);
  }
}

}  // namespace mizmaze
