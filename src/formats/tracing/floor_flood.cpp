#include "formats/tracing/floor_flood.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "analysis/corridors.hpp"
#include "base/disjoint_sets.hpp"
#include "formats/tracing/pieces.hpp"
#include "formats/tracing/quantile.hpp"

namespace mizmaze::tracing {
namespace {

/// Spreads from the wide places to ever narrower ones, and never closes a loop on the way.
class Flood {
 public:
  Flood(const Clearance& clearance, const BytePlane& outside, double width, int sure)
      : clearance_(clearance),
        outside_(outside),
        sure_(std::max(kClearanceStep, sure)),
        doubtful_(sure * 7 / 10),
        least_(std::max(clearance_of_gap(0.16 * width), width < 8 ? 0 : kClearanceStep + 1)),
        region_(clearance.width, clearance.height),
        is_queued_(pixels_where(clearance, [&](int room) { return room >= sure_; })),
        queues_(sure_) {}

  /// The clearance of each narrow gap that had to be opened.
  std::vector<int> needed_gaps;

  FloodedFloor run() {
    for (std::size_t i = 0; i < outside_.values.size(); ++i)
      is_queued_.values[i] = outside_.values[i] != 0 ? 0 : is_queued_.values[i];
    const Pieces wide(is_queued_, Touching::BySides);
    sets_.reset(wide.list.size() + 1);
    has_door_.resize(wide.list.size() + 1);
    wide.for_each([&](Pixel pixel, std::uint32_t piece) {
      region_[pixel] = piece + 1;
      const auto is_outside = [&](Pixel side) { return outside_[pixel + side] != 0; };
      if (std::ranges::any_of(kSideSteps, is_outside)) has_door_[piece + 1] = true;
    });
    wide.for_each([&](Pixel pixel, std::uint32_t) {
      if (clearance_[pixel] < sure_ + kClearanceStep) queue_round(pixel, sure_ - 1);
    });
    for (int level = sure_ - 1; level > 0; --level) {
      // The queue grows meanwhile.
      for (std::size_t next = 0; next != queues_[level].size();)
        enter(queues_[level][next++], level);
      queues_[level] = std::vector<Pixel>();
    }
    return {pixels_where(region_, [](std::uint32_t region) { return region != 0; }),
            std::move(breaks_)};
  }

 private:
  void queue_round(Pixel pixel, int level) {
    for (const Pixel side : kSideSteps) {
      const Pixel next = pixel + side;
      if (clearance_[next] == 0 || outside_[next] != 0 || is_queued_[next] != 0) continue;
      is_queued_[next] = 1;
      queues_[std::min<int>(level, clearance_[next])].push_back(next);
    }
  }

  void enter(Pixel pixel, int level) {
    unsigned ring = 0;
    for (std::size_t i = 0; i < kRingSteps.size(); ++i)
      ring |= (region_.get(pixel + kRingSteps[i]) != 0 ? 1U : 0U) << i;
    if (stretches_of_floor(ring) > 1 && !may_join(pixel, ring, level)) return;
    for (const Pixel side : kSideSteps)
      region_[pixel] = std::max(region_[pixel], region_.get(pixel + side));
    queue_round(pixel, level);
  }

  bool may_join(Pixel pixel, unsigned ring, int level) {
    if (level < least_) return false;
    const auto has = [&](std::size_t i) { return ((ring >> (i % 8)) & 1) != 0; };
    std::vector<Pixel> shores;
    for (std::size_t i = 0; i < kRingSteps.size(); i += 2) {
      if (!has(i) || (has(i + 1) && has(i + 2))) continue;
      const Pixel shore = pixel + kRingSteps[i];
      for (const Pixel other : shores) {
        const std::uint32_t one = sets_.find(region_[other]);
        const std::uint32_t two = sets_.find(region_[shore]);
        // A break in the outline must not become a door.
        if (one != two && has_door_[one] && has_door_[two] && level < doubtful_) return false;
        if (one != two) continue;
        if (level >= doubtful_) breaks_.push_back({other, shore});
        return false;
      }
      shores.push_back(shore);
    }
    needed_gaps.push_back(level);
    bool has_door = false;
    for (const Pixel shore : shores) {
      has_door = has_door || has_door_[sets_.find(region_[shore])];
      sets_.join(region_[shores.front()], region_[shore]);
      has_door_[sets_.find(region_[shore])] = has_door;
    }
    return true;
  }

  const Clearance& clearance_;
  const BytePlane& outside_;
  int sure_;
  int doubtful_;
  int least_;
  /// From 1 on, and zero where the flood has not been.
  PixelPlane<std::uint32_t> region_;
  BytePlane is_queued_;
  /// By the narrowest place on the way to the pixel.
  std::vector<std::vector<Pixel>> queues_;
  DisjointSets sets_;
  /// For each set, whether it is open to the outside.
  std::vector<bool> has_door_;
  std::vector<std::array<Pixel, 2>> breaks_;
};

}  // namespace

FloodedFloor flood_floor(const Clearance& clearance, const BytePlane& outside,
                         double corridor_width) {
  constexpr std::size_t kManyGaps = 15;
  // In corridor widths: what is surely a gap, in most mazes and in one of narrow gaps.
  constexpr double kSureGap = 0.42;
  constexpr double kNarrowestSureGap = 0.22;
  Flood flood(clearance, outside, corridor_width, clearance_of_gap(kSureGap * corridor_width));
  FloodedFloor flooded = flood.run();
  if (flood.needed_gaps.size() < kManyGaps) return flooded;
  // Narrow gaps are the rule in this maze, as between hexagons with thick walls.
  const int sure = std::max(quantile(flood.needed_gaps, 0.2) * 9 / 10,
                            clearance_of_gap(kNarrowestSureGap * corridor_width));
  return Flood(clearance, outside, corridor_width, sure).run();
}

}  // namespace mizmaze::tracing
