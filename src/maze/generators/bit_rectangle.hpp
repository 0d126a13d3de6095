#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "maze/generators/carver.hpp"
#include "maze/generators/side_sets.hpp"

namespace mizmaze {

/// A tree that grows in a plain rectangle, at a bit a cell. Its cells are laid out as those of a
/// `Rectangle`, and the border counts as taken. Passages go straight into the maze.
class BitRectangle {
 public:
  using Cell = std::uint32_t;

  explicit BitRectangle(Carver& carver);

  Cell at(std::uint32_t x, std::uint32_t y) const { return (y + 1) * stride_ + x; }
  Cell at(Node node) const { return at(node % (stride_ - 1), node / (stride_ - 1)); }
  Cell beside(Cell cell, unsigned side) const { return cell + offsets_[side]; }

  bool is_taken(Cell cell) const { return taken_bit(cell) != 0; }
  void take(Cell cell) { taken_[cell / kWordBits] |= Word{1} << (cell % kWordBits); }

  SideSet free_sides(Cell cell) const {
    const Word taken = taken_bit(cell - stride_) << North | taken_bit(cell + 1) << East |
                       taken_bit(cell + stride_) << South | taken_bit(cell - 1) << West;
    return static_cast<SideSet>(taken) ^ kAllSides;
  }
  /// The sides on which a cell of the tree lies.
  SideSet sides_to_tree(Cell cell) const;

  /// The first cell from this one on that is not taken, or else `end()`.
  Cell next_free(Cell cell) const;
  Cell end() const { return at(0, carver_.grid().height()); }

  /// Adds a cell to the tree, through the side on which its parent lies. Returns its free sides,
  /// which are read first because a load may have to wait for the address of any earlier store.
  SideSet join(Cell cell, unsigned side) {
    const SideSet free = free_sides(cell);
    take(cell);
    open(cell, side);
    return free;
  }

 private:
  using Word = BitPlane::Word;
  static constexpr std::uint32_t kWordBits = BitPlane::kWordBits;

  Word taken_bit(Cell cell) const { return (taken_[cell / kWordBits] >> (cell % kWordBits)) & 1; }

  void open(Cell cell, unsigned side) {
    const Cell owner = cell + to_owners_[side];
    const std::uint32_t x = owner % stride_;
    const std::uint32_t y = owner / stride_ - 1;
    const std::uint32_t edge = side % 2 == East % 2 ? kEastEdge : kSouthEdge;
    if (carver_.is_watched()) return carver_.open(lattice_edge(carver_.grid(), x, y, edge));
    passages_.row(2 * y + edge)[x / kWordBits] |= Word{1} << (x % kWordBits);
    carver_.count();
  }

  Carver& carver_;
  BitPlane& passages_;
  std::uint32_t stride_;
  /// By side. They wrap round, as unsigned numbers do.
  std::array<Cell, 4> offsets_;
  /// An edge belongs to the cell on its north or west.
  std::array<Cell, 4> to_owners_;
  std::vector<Word> taken_;
};

}  // namespace mizmaze
