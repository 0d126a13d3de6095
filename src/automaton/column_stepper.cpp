#include "automaton/column_stepper.hpp"

#include <algorithm>
#include <utility>

namespace mizmaze {
namespace {

constexpr std::size_t kColumnLanes = Block::kAlignment;
/// The row that a kernel reads, and one for the word beyond that.
constexpr std::size_t kSpareRows = 2;

constexpr std::size_t rows_a_lane(std::size_t rows) {
  return (rows + kColumnLanes - 1) / kColumnLanes;
}

}  // namespace

ColumnStepper::ColumnStepper(Stencil stencil, std::size_t planes, std::size_t most_rows)
    : stencil_(std::move(stencil)),
      planes_(planes),
      column_length_((rows_a_lane(most_rows) + 2) * kColumnLanes),
      block_length_((rows_a_lane(most_rows) + 2 * kSpareRows) * kColumnLanes),
      columns_(planes * column_length_),
      blocks_(stencil_.run_column ? 0 : 2 * planes * block_length_) {}

// The column is cut into eight pieces, which lie side by side as the words of a block. The row
// above the block is then its own last row, moved one word on, and likewise the row below.
void ColumnStepper::run_as_block(std::size_t count, int steps) {
  const std::size_t height = rows_a_lane(count);
  Word* now = blocks_.data() + kSpareRows * kColumnLanes;
  Word* next = now + planes_ * block_length_;
  for (std::size_t plane = 0; plane < planes_; ++plane) {
    const Word* row = rows(plane);
    for (std::size_t lane = 0; lane < kColumnLanes; ++lane) {
      for (std::size_t y = 0; y < height; ++y)
        now[plane * block_length_ + y * kColumnLanes + lane] = *row++;
    }
  }
  for (int step = 0; step < steps; ++step) {
    for (std::size_t plane = 0; plane < planes_; ++plane) {
      Word* first = now + plane * block_length_;
      Word* end = first + height * kColumnLanes;
      std::copy_n(end - kColumnLanes, kColumnLanes - 1, first - kColumnLanes + 1);
      std::copy_n(first + 1, kColumnLanes - 1, end);
    }
    stencil_.step({now, next, kColumnLanes, height, kColumnLanes, block_length_});
    std::swap(now, next);
  }
  for (std::size_t plane = 0; plane < planes_; ++plane) {
    Word* row = rows(plane);
    for (std::size_t lane = 0; lane < kColumnLanes; ++lane) {
      for (std::size_t y = 0; y < height; ++y)
        *row++ = now[plane * block_length_ + y * kColumnLanes + lane];
    }
    std::copy(rows(plane) + steps, row, rows(plane));
  }
}

}  // namespace mizmaze
