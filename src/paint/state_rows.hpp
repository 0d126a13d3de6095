#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "grid/block_form.hpp"
#include "mizmaze/error.hpp"
#include "mizmaze/figure.hpp"

namespace mizmaze {

/// Says why a maze on this grid has no block form. On a lattice, that can only be its bridges.
Error no_block_form(const GridLayout& layout);

/// The size of a volume's picture, in cells.
Size size_of_slices(Size slice, std::uint32_t depth);

/// Any subject as rows of states, in which 1 is a wall or a live cell. A maze is in block form.
class StateRows {
 public:
  /// Throws if a maze has no block form.
  explicit StateRows(const Subject& subject);
  /// The same, but for a pattern that has ages, those; and a volume's slices lie side by side.
  static StateRows for_picture(const Subject& subject);

  Size size() const { return size_; }
  unsigned states() const { return states_; }

  /// A bit for each entry whose state is 1. Valid until the next call.
  std::span<const BitPlane::Word> bits(std::uint32_t y);
  /// A byte for each entry. Valid until the next call.
  std::span<const std::uint8_t> bytes(std::uint32_t y);
  /// A byte for each entry of every row.
  void copy_to(std::span<std::uint8_t> all, const Context& context);

 private:
  std::optional<BlockForm> blocks_;
  std::shared_ptr<const BitPlane> slices_;
  const BitPlane* walls_ = nullptr;
  const Cells* cells_ = nullptr;
  Size size_;
  unsigned states_ = 2;
  std::vector<BitPlane::Word> bits_;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace mizmaze
