#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "analysis/jumps/step_costs.hpp"
#include "grid/graph.hpp"

namespace mizmaze {

/// Jump points by rising cost, but only to within a step: those in one bucket come out newest
/// first. That is much faster than a heap, and a search stays exact if it takes a point up again
/// whenever it finds a better way there.
class BucketQueue {
 public:
  struct Entry {
    PathCost key;
    Node point;
    /// The one under it in its bucket.
    std::uint32_t next;
  };

  /// No key may be less than `least`, or than one that was taken out.
  void restart(PathCost least) {
    std::fill(tops_.begin() + current_, tops_.begin() + used_, kNone);
    entries_.clear();
    least_ = least;
    current_ = used_ = 0;
  }

  void push(Node point, PathCost key) {
    const auto bucket = static_cast<std::uint32_t>((key - least_) >> kBucketBits);
    if (bucket >= tops_.size()) tops_.resize(2 * std::size_t{bucket} + 1, kNone);
    used_ = std::max(used_, bucket + 1);
    entries_.push_back({key, point, tops_[bucket]});
    tops_[bucket] = static_cast<std::uint32_t>(entries_.size() - 1);
  }

  /// Whether a key below `limit` may be left.
  bool has_more(PathCost limit) {
    while (current_ < used_ && tops_[current_] == kNone) ++current_;
    return current_ < used_ && least_ + (PathCost{current_} << kBucketBits) < limit;
  }

  /// Only after `has_more`.
  Entry pop() {
    const Entry entry = entries_[tops_[current_]];
    tops_[current_] = entry.next;
    return entry;
  }

 private:
  static constexpr int kBucketBits = 29;
  static_assert(PathCost{1} << kBucketBits <= StepCosts::kStraight);
  static constexpr std::uint32_t kNone = ~0U;

  std::vector<Entry> entries_;
  std::vector<std::uint32_t> tops_;
  PathCost least_ = 0;
  std::uint32_t current_ = 0;
  std::uint32_t used_ = 0;
};

}  // namespace mizmaze
