#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "grid/quadtree/item_index.hpp"
#include "grid/quadtree/slabs.hpp"
#include "mizmaze/bit_plane.hpp"

namespace mizmaze {

/// A square of cells in a `NodeStore`. At level n, its side is 2^n.
using NodeId = std::uint32_t;
/// The empty square, at every level.
inline constexpr NodeId kNoCells = 0;

/// Northwest, northeast, southwest and southeast.
using Quarters = std::array<NodeId, 4>;

/// Holds each distinct square of cells once, so that two squares are equal if their ids are.
///
/// The smallest squares are leaves, which hold their cells: for each bit plane the rows from the
/// top, packed into words from the lowest bit on. Each larger square is a branch of four quarters.
class NodeStore {
 public:
  using Word = BitPlane::Word;

  /// The sides of a leaf are 8 to 32.
  static constexpr int kLeastLeafLevel = 3;
  static constexpr int kMostLeafLevel = 5;
  static constexpr std::size_t kMostPlanes = 8;
  static constexpr std::size_t kMostLeafSide = 1 << kMostLeafLevel;
  using LeafWords = std::array<Word, kMostPlanes * kMostLeafSide * kMostLeafSide / 64>;

  struct Branch {
    Quarters quarters;
    /// For HashLife: what its middle becomes, in the step that `step` names. 0 names none.
    NodeId future;
    std::uint32_t step;
  };

  NodeStore(int leaf_level, std::size_t planes);

  int leaf_level() const { return leaf_level_; }
  int leaf_side() const { return 1 << leaf_level_; }
  std::size_t planes() const { return planes_; }
  std::size_t words_a_leaf() const { return planes_ * words_a_plane_; }
  /// Of the nodes that are in use.
  std::size_t bytes() const;

  const Quarters& quarters(NodeId node) const { return branches_[node].quarters; }
  Branch& branch(NodeId node) { return branches_[node]; }
  const Word* leaf_words(NodeId leaf) const { return leaves_.at(leaf & ~kLeafMark); }
  Word leaf_row(NodeId leaf, std::size_t plane, int y) const {
    const auto bit = static_cast<std::size_t>(y) << leaf_level_;
    return (leaf_words(leaf)[plane * words_a_plane_ + bit / 64] >> (bit % 64)) & row_mask_;
  }
  /// The cells of a leaf's row that are not in state 0.
  Word occupied_in_row(NodeId leaf, int y) const;
  std::uint8_t state_in(NodeId leaf, int x, int y) const;

  /// Takes `words_a_leaf` words.
  NodeId leaf(const Word* words);
  /// The leaf whose rows `row_at(plane, y)` gives. Bits past its side do not count.
  template <typename RowAt>
  NodeId leaf_of_rows(const RowAt& row_at) {
    LeafWords words;
    const int side = leaf_side();
    std::size_t count = 0;
    for (std::size_t plane = 0; plane < planes_; ++plane) {
      for (int y = 0; y < side; ++count) {
        Word word = 0;
        for (int bit = 0; bit < 64; bit += side) word |= (row_at(plane, y++) & row_mask_) << bit;
        words[count] = word;
      }
    }
    return leaf(words.data());
  }

  static std::uint64_t hash_of(const Quarters& quarters) {
    const auto [top, bottom] = halves_of(quarters);
    return stirred(top * 0x9e3779b97f4a7c15 + bottom * 0xc2b2ae3d27d4eb4f);
  }

  NodeId join(const Quarters& quarters) { return find_or_add(quarters, hash_of(quarters)); }
  /// Joins many at once, so that their waits for memory overlap.
  void join_all(std::span<const Quarters> squares, std::span<NodeId> joined);

  /// Hides the wait for a branch that will be read soon.
  void expect(NodeId branch) const { prefetch_for_writing(&branches_[branch]); }

  /// Drops all nodes but the roots, their futures, and the parts of those. With `keeps_futures`,
  /// every node that stays also keeps its future. No id changes.
  void keep_only(std::span<const NodeId> roots, bool keeps_futures);

 private:
  /// Keeps the ids of leaves apart from those of branches, so that a branch has only one level.
  static constexpr NodeId kLeafMark = NodeId{1} << 31;

  static std::uint64_t stirred(std::uint64_t bits) {
    bits = (bits ^ (bits >> 32)) * 0xd6e8feb86659fd93;
    return bits ^ (bits >> 32);
  }

  static std::array<std::uint64_t, 2> halves_of(const Quarters& quarters) {
    return {quarters[0] | std::uint64_t{quarters[1]} << 32,
            quarters[2] | std::uint64_t{quarters[3]} << 32};
  }

  bool has_quarters(NodeId node, const Quarters& wanted) const {
    const auto [top, bottom] = halves_of(quarters(node));
    const auto [wanted_top, wanted_bottom] = halves_of(wanted);
    return ((top ^ wanted_top) | (bottom ^ wanted_bottom)) == 0;
  }

  NodeId find_or_add(Quarters wanted, std::uint64_t hash);
  std::uint64_t hash_of_leaf(const Word* words) const;

  int leaf_level_;
  std::size_t planes_;
  std::size_t words_a_plane_;
  Word row_mask_;
  Slabs<Branch, 18> branches_;
  Slabs<Word, 14> leaves_;
  ItemIndex branch_index_;
  ItemIndex leaf_index_;
};

}  // namespace mizmaze
