#include "paint/state_rows.hpp"

#include <algorithm>
#include <cstring>

#include "base/bit_bytes.hpp"
#include "base/errors.hpp"
#include "base/overloaded.hpp"
#include "base/work.hpp"
#include "grid/names.hpp"
#include "grid/pattern.hpp"
#include "grid/square_sheet.hpp"
#include "paint/square_floor.hpp"

namespace mizmaze {
namespace {

void check_block_form(const Maze& maze) {
  if (!has_block_form(maze)) throw no_block_form(maze.grid().layout());
}

/// In reading order, a cell apart.
BitPlane sheet_of_slices(const Cave& cave) {
  const std::uint32_t width = cave.walls.width();
  const std::uint32_t height = cave.size().height;
  const std::uint32_t columns = square_sheet(cave.depth).width;
  BitPlane sheet(size_of_slices(cave.size(), cave.depth));
  for (std::uint32_t row = 0; row < cave.walls.height(); ++row) {
    const std::uint32_t slice = row / height;
    for (std::uint32_t x = 0; x < width; ++x) {
      sheet.set(slice % columns * (width + 1) + x, slice / columns * (height + 1) + row % height,
                cave.walls.get(x, row));
    }
  }
  return sheet;
}

}  // namespace

Error no_block_form(const GridLayout& layout) {
  std::string what = layout.floors > 1 ? "several floors" : "bridges (--weave)";
  if (layout.kind != GridKind::Square)
    what = fmt::format("--grid {}", name_of(layout.kind, kGridNames));
  return bad_input(
      "npy, pbm, pgm and rle hold one layer of square blocks, which cannot show {}\n"
      "write png, svg, txt or json",
      what);
}

Size size_of_slices(Size slice, std::uint32_t depth) {
  const Size places = square_sheet(depth);
  return {places.width * (slice.width + 1) - 1, places.height * (slice.height + 1) - 1};
}

StateRows::StateRows(const Subject& subject) {
  if (const auto* pattern = std::get_if<Pattern>(&subject)) check_is_dense(*pattern);
  const auto take_cells = [&](const Cells& cells) {
    cells_ = &cells;
    size_ = cells.size();
    states_ = cells.states();
  };
  std::visit(Overloaded{
                 [&](const Maze& maze) {
                   check_block_form(maze);
                   size_ = blocks_.emplace(maze).size();
                 },
                 [&](const Cave& cave) {
                   walls_ = &cave.walls;
                   size_ = cave.walls.size();
                 },
                 [&](const Snowflake& flake) { take_cells(flake.cells()); },
                 [&](const auto& automaton) { take_cells(automaton.cells); },
             },
             subject);
  bits_.resize(BitPlane::words_for(size_.width));
}

StateRows StateRows::for_picture(const Subject& subject) {
  StateRows rows(subject);
  if (const auto* cave = std::get_if<Cave>(&subject); cave != nullptr && cave->depth > 1) {
    rows.slices_ = std::make_shared<const BitPlane>(sheet_of_slices(*cave));
    rows.walls_ = rows.slices_.get();
    rows.size_ = rows.walls_->size();
    rows.bits_.resize(rows.walls_->words_per_row());
  }
  const auto* pattern = std::get_if<Pattern>(&subject);
  if (pattern == nullptr || !pattern->ages) return rows;
  rows.cells_ = &pattern->ages->cells;
  rows.size_ = rows.cells_->size();
  rows.states_ = rows.cells_->states();
  rows.bits_.resize(BitPlane::words_for(rows.size_.width));
  return rows;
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

}  // namespace mizmaze
