#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace mizmaze {

/// Union-find for joins in random order, where a branch is mispredicted half the time. Joining by
/// size keeps the trees so shallow that a fixed climb nearly always reaches the root.
class ShallowSets {
 public:
  explicit ShallowSets(std::size_t count) { reset(count); }

  /// Makes each of so many members a set of its own.
  void reset(std::size_t count) {
    size_.assign(count, 1);
    parent_.resize(count);
    std::iota(parent_.begin(), parent_.end(), 0);
  }

  /// Returns whether the two were apart.
  bool join(std::uint32_t a, std::uint32_t b) {
    a = find(a);
    b = find(b);
    const std::uint32_t swap = (a ^ b) & (0U - static_cast<std::uint32_t>(size_[a] < size_[b]));
    const std::uint32_t larger = a ^ swap;
    const std::uint32_t smaller = b ^ swap;
    parent_[smaller] = larger;
    size_[larger] += size_[smaller] * static_cast<std::uint32_t>(a != b);
    return a != b;
  }

 private:
  std::uint32_t find(std::uint32_t member) {
    std::uint32_t root = parent_[parent_[parent_[member]]];
    while (parent_[root] != root) root = parent_[root];
    parent_[member] = root;
    return root;
  }

  std::vector<std::uint32_t> parent_;
  std::vector<std::uint32_t> size_;
};

}  // namespace mizmaze
