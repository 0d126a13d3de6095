#include "figure/state_rows.hpp"

#include <algorithm>
#include <cstring>

#include <utility>
#include "base/bit_bytes.hpp"
#include "base/work.hpp"

namespace mizmaze {

StateRows::StateRows(const BitPlane& walls)
    : walls_(&walls), size_(walls.size()), bits_(walls.words_per_row()) {}

StateRows::StateRows(const Cells& cells)
    : cells_(&cells),
      size_(cells.size()),
      states_(cells.states()),
      bits_(BitPlane::words_for(size_.width)) {}

StateRows::StateRows(const BlockForm& blocks)
    : blocks_(blocks), size_(blocks.size()), bits_(BitPlane::words_for(size_.width)) {}

StateRows::StateRows(std::shared_ptr<const BitPlane> walls) : StateRows(*walls) {
  owned_ = std::move(walls);
}

StateRows::StateRows(std::shared_ptr<const Cells> cells) : StateRows(*cells) {
  owned_ = std::move(cells);
}

std::span<const BitPlane::Word> StateRows::bits(std::uint32_t y) {
  if (walls_ != nullptr) return walls_->row(y);
  if (blocks_) {
    blocks_->read_row(y, bits_);
    return bits_;
  }
  std::ranges::copy(cells_->planes().front().row(y), bits_.begin());
  for (const BitPlane& higher : cells_->planes().subspan(1)) {
    for (std::size_t i = 0; i < bits_.size(); ++i) bits_[i] &= ~higher.row(y)[i];
  }
  return bits_;
}

std::span<const std::uint8_t> StateRows::bytes(std::uint32_t y) {
  bytes_.resize(bits_.size() * BitPlane::kWordBits);
  const std::span<std::uint8_t> row = std::span(bytes_).first(size_.width);
  if (states_ > 2) {
    cells_->read_row(y, row);
    return row;
  }
  write_bits_as_bytes(bits(y), size_.width, bytes_.data());
  return row;
}

void StateRows::copy_to(std::span<std::uint8_t> all, const Context& context) {
  auto next = all.begin();
  for (std::uint32_t y = 0; y < size_.height; ++y) {
    if (y % 256 == 255) report(context, "copying", y, size_.height);
    next = std::ranges::copy(bytes(y), next).out;
  }
}

BitPlane state_one_of(StateRows rows) {
  BitPlane bits(rows.size());
  for (std::uint32_t y = 0; y < bits.height(); ++y)
    std::ranges::copy(rows.bits(y), bits.row(y).begin());
  return bits;
}

}  // namespace mizmaze
