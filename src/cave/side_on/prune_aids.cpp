// Without a platform or a ladder, only the moves from its own cells are lost. So it can go if those
// cells still lead to the ground below it, and that ground still leads to each ledge that they led
// to. Both can be seen nearby, which keeps the time linear.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <tuple>
#include <vector>

#include "analysis/jumper.hpp"
#include "base/work.hpp"
#include "cave/side_on/side_on.hpp"

namespace mizmaze {
namespace {

/// The cells that a player can get to from some others, nearest first.
class JumpFlood {
 public:
  /// A way round that is not found within so many cells is too long to ask of a player.
  static constexpr std::size_t kMostCells = 8192;
  enum class Outcome : std::uint8_t { Stopped, Closed, TooFar };

  explicit JumpFlood(const Jumper& jumper) : jumper_(jumper), is_reached_(jumper.cell_count()) {}

  bool has(CellId cell) const { return is_reached_[cell]; }

  /// Starts afresh, and never enters a cell that `known` has.
  Outcome run(std::span<const CellId> sources, const std::function<bool(CellId)>& stops_at,
              const JumpFlood* known = nullptr) {
    for (const CellId cell : cells_) is_reached_[cell] = false;
    cells_.clear();
    const auto enter = [&](CellId cell, int /*length*/) {
      if (has(cell) || (known != nullptr && known->has(cell))) return;
      is_reached_[cell] = true;
      cells_.push_back(cell);
    };
    for (const CellId source : sources) enter(source, 0);
    for (std::size_t next = 0; next < cells_.size(); ++next) {
      if (stops_at(cells_[next])) return Outcome::Stopped;
      if (next == kMostCells) return Outcome::TooFar;
      jumper_.for_each_move(cells_[next], enter);
    }
    return Outcome::Closed;
  }

 private:
  const Jumper& jumper_;
  std::vector<bool> is_reached_;
  std::vector<CellId> cells_;
};

struct AidPiece {
  BitPlane* plane;
  Bounds squares;
};

class AidPruner {
 public:
  explicit AidPruner(const Cave& cave) : jumper_(cave), from_below_(jumper_), other_(jumper_) {}

  void remove_unless_needed(const AidPiece& piece) {
    const std::vector<CellId> footings = footings_of(piece);
    std::vector<CellId> landings;
    for (const CellId cell : footings)
      jumper_.for_each_move(cell, [&](CellId to, int) { landings.push_back(to); });
    std::ranges::sort(landings);
    landings.erase(std::ranges::unique(landings).begin(), landings.end());

    fill_squares(*piece.plane, piece.squares, false);
    const auto serves_instead = [&](CellId ground) {
      return all_lead_to(footings, ground) && loses_no_ledge(ground, landings);
    };
    if (std::ranges::none_of(ground_below(footings), serves_instead))
      fill_squares(*piece.plane, piece.squares);
  }

 private:
  std::vector<CellId> footings_of(const AidPiece& piece) const {
    const auto [corner, size] = piece.squares;
    std::vector<CellId> cells;
    for (std::int64_t y = corner.y - 1; y < corner.y + size.height; ++y) {
      for (std::int64_t x = corner.x; x < corner.x + size.width; ++x) {
        if (jumper_.is_footing({x, y})) cells.push_back(jumper_.cell_at({x, y}));
      }
    }
    return cells;
  }

  /// One cell for each stretch of ground that lies straight below some of these.
  std::vector<CellId> ground_below(const std::vector<CellId>& cells) const {
    std::vector<CellId> ground;
    for (const CellId cell : cells) {
      Position at = jumper_.place_of(cell);
      while (!jumper_.is_ground(at)) ++at.y;
      while (jumper_.is_ground({at.x - 1, at.y})) --at.x;
      ground.push_back(jumper_.cell_at(at));
    }
    std::ranges::sort(ground);
    ground.erase(std::ranges::unique(ground).begin(), ground.end());
    return ground;
  }

  bool all_lead_to(const std::vector<CellId>& cells, CellId goal) {
    return std::ranges::all_of(ground_below(cells), [&](CellId start) {
      return other_.run({&start, 1}, [&](CellId cell) { return cell == goal; }) ==
             JumpFlood::Outcome::Stopped;
    });
  }

  /// A landing may be lost if nothing but nooks lie beyond it.
  bool loses_no_ledge(CellId ground, const std::vector<CellId>& landings) {
    std::size_t missing = landings.size();
    from_below_.run({&ground, 1}, [&](CellId cell) {
      return std::ranges::binary_search(landings, cell) && --missing == 0;
    });
    const auto is_ledge = [&](CellId cell) { return jumper_.is_mid_ledge(jumper_.place_of(cell)); };
    return other_.run(landings, is_ledge, &from_below_) == JumpFlood::Outcome::Closed;
  }

  Jumper jumper_;
  JumpFlood from_below_;
  JumpFlood other_;
};

}  // namespace

void prune_aids(Cave& cave, const Context& context) {
  SideView& side = cave.side_view.value();
  std::vector<AidPiece> pieces;
  for (const Bounds& ladder : ladders_of(side)) pieces.push_back({&side.ladders, ladder});
  for (const Bounds& platform : platforms_of(side)) pieces.push_back({&side.platforms, platform});
  // Where either of two can go, the longer does.
  std::ranges::sort(pieces, std::greater(), [&](const AidPiece& piece) {
    const Bounds& squares = piece.squares;
    return std::tuple(squares.size.area(), squares.corner.y, squares.corner.x,
                      piece.plane == &side.ladders);
  });
  AidPruner pruner(cave);
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    report(context, "pruning platforms", i, pieces.size());
    pruner.remove_unless_needed(pieces[i]);
  }
}

}  // namespace mizmaze
