#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace mizmaze {

/// Union-find in which a set is always named after its lowest member.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count = 0) { reset(count); }

  void reset(std::size_t count) {
    parent_.resize(count);
    std::iota(parent_.begin(), parent_.end(), 0);
  }

  std::uint32_t find(std::uint32_t member) {
    while (parent_[member] != member) {
      parent_[member] = parent_[parent_[member]];
      member = parent_[member];
    }
    return member;
  }

  /// Returns whether the two were apart.
  bool join(std::uint32_t a, std::uint32_t b) {
    a = find(a);
    b = find(b);
    parent_[std::max(a, b)] = std::min(a, b);
    return a != b;
  }

  /// A quick `join`, for when `newcomer` is in a set of its own and higher than `member`.
  void attach(std::uint32_t member, std::uint32_t newcomer) { parent_[newcomer] = parent_[member]; }

  /// Each member's set, with the sets numbered from 0 in the order of their lowest members.
  std::vector<std::uint32_t> into_labels() && {
    // A parent is never above its child, so it has its label by the time the child needs it.
    std::uint32_t sets = 0;
    for (std::size_t member = 0; member < parent_.size(); ++member) {
      parent_[member] = parent_[member] == member ? sets++ : parent_[parent_[member]];
    }
    return std::move(parent_);
  }

 private:
  std::vector<std::uint32_t> parent_;
};

}  // namespace mizmaze
