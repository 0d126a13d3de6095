#include "automaton/objects/matter.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include <array>
#include <functional>
#include "automaton/objects/live_cells.hpp"
#include "automaton/rule_definition.hpp"
#include "base/big_numbers.hpp"
#include "base/work.hpp"
#include "mizmaze/simulation.hpp"

namespace mizmaze {
namespace {

/// Walks down the tree. It skips what lies in the box already, and squares that were seen before to
/// hold only ships, so a gun's stream of any length takes no time.
class MatterFinder {
 public:
  MatterFinder(const CellTree& tree, const Rule& rule, const Context& context)
      : tree_(tree), rule_(rule), context_(context) {}

  BigBounds find() && {
    has_only_ships(tree_.root, corner_of(tree_.root));
    return work_ > kMostWork ? tree_.bounds : box_;
  }

 private:
  static constexpr int kLookLevel = 5;
  static constexpr std::int32_t kSide = 1 << kLookLevel;
  /// A ship that is larger counts as matter.
  static constexpr std::int32_t kMargin = 32;
  /// In live cells; a look costs some even where it finds none. Past it, all counts as matter.
  static constexpr std::uint64_t kMostWork = 1 << 22;
  static constexpr std::uint64_t kWorkOfLook = 64;

  bool has_only_ships(Root square, const BigPosition& corner) {
    if (square.node == kNoCells || ships_.contains(square.node)) return true;
    const BigBounds place{corner, power_of_two(square.level), power_of_two(square.level)};
    if (work_ > kMostWork || overlap_of(place, box_) == place) return false;
    bool is_clear = true;
    if (square.level == kLookLevel) {
      is_clear = look_at(corner);
    } else {
      // The quarter furthest from the box comes first, which spans the box soonest.
      const std::size_t outermost =
          (corner.x > box_.corner.x ? 1 : 0) + (corner.y > box_.corner.y ? 2 : 0);
      for (const std::size_t turn : {0, 3, 1, 2}) {
        const std::size_t quarter = outermost ^ turn;
        is_clear &= has_only_ships({tree_.nodes.quarters(square.node)[quarter], square.level - 1},
                                   corner_of_quarter(corner, square.level, quarter));
      }
    }
    if (is_clear) ships_.insert(square.node);
    return is_clear;
  }

  bool look_at(const BigPosition& corner) {
    report(context_, "framing", work_, kMostWork);
    const BigPosition origin{corner.x - kMargin, corner.y - kMargin};
    const Cells cells = cells_in(tree_.nodes, tree_.root, origin,
                                 {kSide + 2 * kMargin, kSide + 2 * kMargin}, rule_.states);
    BitPlane occupied = cells.planes().front();
    for (const BitPlane& plane : cells.planes().subspan(1)) {
      for (std::uint32_t y = 0; y < plane.height(); ++y)
        std::ranges::transform(plane.row(y), occupied.row(y), occupied.row(y).begin(),
                               std::bit_or());
    }
    const auto is_in_square = [](LiveCell cell) {
      return std::min(cell.x, cell.y) >= kMargin && std::max(cell.x, cell.y) < kMargin + kSide;
    };
    work_ += kWorkOfLook + cells.population();
    bool is_clear = true;
    for (const LiveCells& cluster : clusters_of(live_cells_of(occupied))) {
      if (std::ranges::none_of(cluster, is_in_square) || is_ship(cluster, cells)) continue;
      const CellBox own = box_of(cluster);
      box_ = covering(box_, {{origin.x + own.left, origin.y + own.top}, own.width(), own.height()});
      is_clear = false;
    }
    return is_clear;
  }

  bool is_ship(const LiveCells& cluster, const Cells& cells) {
    constexpr std::uint64_t kLongestPeriod = 32;
    const CellBox box = box_of(cluster);
    if (std::max(box.width(), box.height()) > kMargin) return false;
    std::vector<std::array<std::int32_t, 3>> shape;
    for (const auto [y, x] : cluster) shape.push_back({x - box.left, y - box.top, cells.get(x, y)});
    const auto [known, is_new] = verdicts_.try_emplace(shape);
    if (!is_new) return known->second;
    Pattern alone{
        .cells = Cells({kMargin, kMargin}, rule_.states), .rule = rule_, .corner = Position{}};
    for (const auto [x, y, state] : shape) alone.cells.set(x, y, static_cast<std::uint8_t>(state));
    const std::optional<Fate> fate = find_fate(alone, kLongestPeriod, {.threads = 1});
    // The larger ships of Life shed a spark, which lies apart for a moment.
    const bool is_spark = fate && fate->kind == Fate::Kind::Extinct && fate->since == 1;
    return known->second = is_spark || (fate && fate->kind == Fate::Kind::Spaceship);
  }

  const CellTree& tree_;
  const Rule& rule_;
  const Context& context_;
  BigBounds box_;
  std::uint64_t work_ = 0;
  std::unordered_set<NodeId> ships_;
  /// By the column, the row and the state of each cell.
  std::map<std::vector<std::array<std::int32_t, 3>>, bool> verdicts_;
};

}  // namespace

BigBounds bounds_without_ships(const CellTree& tree, const Rule& rule, const Context& context) {
  // Clusters tell nothing where cells reach further, or where their place counts.
  if (!is_three_by_three(rule) || rule.has_b0()) return tree.bounds;
  return MatterFinder(tree, rule, context).find();
}

}  // namespace mizmaze
