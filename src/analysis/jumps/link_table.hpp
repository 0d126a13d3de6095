#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "analysis/jumps/step_costs.hpp"
#include "grid/graph.hpp"

namespace mizmaze {

inline constexpr Node kNoJumpPoint = ~Node{0};

/// A way from one jump point to another: a jump, or a shortcut for two links.
struct JumpLink {
  PathCost cost;
  Node to;
  /// For a shortcut, the point between those two.
  Node middle = kNoJumpPoint;
};

/// A list of links for each jump point, all in one block of memory.
class LinkTable {
 public:
  void reserve(std::size_t points, std::size_t links) {
    lists_.reserve(points);
    links_.reserve(links);
  }

  Node size() const { return static_cast<Node>(lists_.size()); }
  void add_point() { lists_.push_back({.first = links_.size()}); }

  /// Valid until a link is added.
  std::span<const JumpLink> of(Node point) const {
    return {links_.data() + lists_[point].first, lists_[point].count};
  }

  /// Null if there is none.
  const JumpLink* find(Node from, Node to) const {
    const std::span<const JumpLink> links = of(from);
    const auto found = std::ranges::find(links, to, &JumpLink::to);
    return found == links.end() ? nullptr : &*found;
  }

  void add(Node from, JumpLink link) {
    List& list = lists_[from];
    if (list.count == list.room) make_room(list);
    links_[list.first + list.count++] = link;
  }

  /// There must be such a link.
  void remove(Node from, Node to) {
    List& list = lists_[from];
    links_[find(from, to) - links_.data()] = links_[list.first + list.count - 1];
    --list.count;
  }

 private:
  struct List {
    std::size_t first = 0;
    std::uint32_t count = 0;
    std::uint32_t room = 0;
  };

  /// The last list grows in place, and any other moves to the end.
  void make_room(List& list) {
    if (list.first + list.room == links_.size()) {
      links_.emplace_back();
      ++list.room;
      return;
    }
    const std::size_t first = links_.size();
    list.room += list.room / 2 + 1;
    links_.resize(first + list.room);
    std::copy_n(links_.data() + list.first, list.count, links_.data() + first);
    list.first = first;
  }

  std::vector<List> lists_;
  std::vector<JumpLink> links_;
};

}  // namespace mizmaze
