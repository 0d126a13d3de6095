#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "grid/graph.hpp"
#include "mizmaze/make_maze.hpp"

namespace mizmaze {

/// The growing tree's list, in which the first, the middle, the last and a random cell can all be
/// found and removed in constant time, on average.
///
/// It is kept as two halves, so that the middle is an end too. A cell that is removed from inside
/// a half leaves a gap, and the gaps are swept out when they outnumber the cells. Random picks
/// count the gaps, so when that happens is part of a seed's maze.
class ActiveCells {
  static constexpr Node kGap = ~Node{0};

  /// A ring of slots, with no gap at either end.
  class Half {
   public:
    std::uint32_t cells() const { return cells_; }
    std::uint32_t slots() const { return end_ - begin_; }
    Node* slot(std::uint32_t index) { return &at(begin_ + index); }
    Node* first() { return &at(begin_); }
    Node* last() { return &at(end_ - 1); }

    void push_back(Node node) {
      make_room();
      at(end_++) = node;
    }
    void push_front(Node node) {
      make_room();
      at(--begin_) = node;
    }

    Node take(Node* slot) {
      const Node node = std::exchange(*slot, kGap);
      if (--cells_ == 0) {
        end_ = begin_;
        return node;
      }
      while (*last() == kGap) --end_;
      while (*first() == kGap) ++begin_;
      if (slots() > 2 * cells_) sweep();
      return node;
    }

   private:
    Node& at(std::uint32_t place) { return ring_[place & mask_]; }

    void make_room() {
      ++cells_;
      if (slots() > mask_) grow();
    }

    // Two copies of a ring in a row are a ring with the same slot at each place.
    void grow() {
      ring_.resize(2 * ring_.size());
      std::copy_n(ring_.begin(), mask_ + 1, ring_.begin() + mask_ + 1);
      mask_ = 2 * mask_ + 1;
    }

    void sweep() {
      std::uint32_t kept = begin_;
      for (std::uint32_t place = begin_; place != end_; ++place) {
        const Node node = at(place);
        at(kept) = node;
        kept += node != kGap ? 1 : 0;
      }
      end_ = kept;
    }

    std::vector<Node> ring_ = std::vector<Node>(64);
    std::uint32_t mask_ = 63;
    std::uint32_t begin_ = 0;
    std::uint32_t end_ = 0;
    std::uint32_t cells_ = 0;
  };

 public:
  struct Place {
    Half* half;
    Node* slot;
  };

  bool empty() const { return newer_.cells() == 0; }

  Place pick(const GrowthPolicy& policy, Random& random) {
    int draw = static_cast<int>(
        random.below(policy.newest + policy.oldest + policy.random + policy.middle));
    draw -= policy.newest;
    if (draw < 0) return {&newer_, newer_.last()};
    draw -= policy.oldest;
    if (draw < 0) return first_of(older_.cells() > 0 ? older_ : newer_);
    if (draw < policy.random) return any(random);
    return first_of(newer_);
  }

  void add(Node node) {
    newer_.push_back(node);
    balance();
  }

  void remove(Place place) {
    place.half->take(place.slot);
    balance();
  }

 private:
  static Place first_of(Half& half) { return {&half, half.first()}; }

  Place any(Random& random) {
    const std::uint32_t older = older_.slots();
    for (;;) {
      const std::uint32_t index = random.below(older + newer_.slots());
      const bool is_older = index < older;
      Half* const half = is_older ? &older_ : &newer_;
      Node* const slot = half->slot(is_older ? index : index - older);
      if (*slot != kGap) return {half, slot};
    }
  }

  /// The newer half has as many cells as the older, or one more.
  void balance() {
    if (newer_.cells() > older_.cells() + 1) {
      older_.push_back(newer_.take(newer_.first()));
    } else if (newer_.cells() < older_.cells()) {
      newer_.push_front(older_.take(older_.last()));
    }
  }

  Half older_;
  Half newer_;
};

}  // namespace mizmaze
