#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "grid/block_form.hpp"
#include "mizmaze/cells.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/error.hpp"

namespace mizmaze {

/// Rows of states, in which 1 is a wall or a live cell. What they are read from must outlive them.
class StateRows {
 public:
  explicit StateRows(const BitPlane& walls);
  explicit StateRows(const Cells& cells);
  explicit StateRows(const BlockForm& blocks);
  /// These keep their walls, or their cells, alive.
  explicit StateRows(std::shared_ptr<const Cells> cells);
  explicit StateRows(std::shared_ptr<const BitPlane> walls);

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
  std::shared_ptr<const void> owned_;
  const BitPlane* walls_ = nullptr;
  const Cells* cells_ = nullptr;
  Size size_;
  unsigned states_ = 2;
  std::vector<BitPlane::Word> bits_;
  std::vector<std::uint8_t> bytes_;
};

/// The entries whose state is 1.
BitPlane state_one_of(StateRows rows);

}  // namespace mizmaze
