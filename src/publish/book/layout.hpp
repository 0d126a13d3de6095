#pragma once

#include <cstdint>

#include "draw/page.hpp"
#include "publish/book/book.hpp"

namespace mizmaze {

/// Where everything goes in a book. Pages count from 1, and odd ones are on the right.
class BookLayout {
 public:
  static constexpr double kArrow = 9;
  static constexpr double kAnswerLabel = 6;
  static constexpr double kTaskLine = 11;

  /// Throws if the trim cannot have so many pages, or the margin is too narrow or too wide.
  explicit BookLayout(const BookOptions& options);

  /// Even, unless they are loose sheets.
  std::uint32_t pages() const { return pages_; }
  std::uint32_t page_of(std::uint32_t puzzle) const;
  std::uint32_t answer_page_of(std::uint32_t puzzle) const;

  /// All that lies within the margins.
  Box text_block(std::uint32_t page) const;
  /// On a worksheet, the strip above the header for a name and a date.
  Box blanks(std::uint32_t page) const;
  Box header(std::uint32_t page) const;
  Box body(std::uint32_t page) const;
  Box footer(std::uint32_t page) const;
  /// For an answer and its label.
  Box answer_box(std::uint32_t puzzle) const;

  double wall() const { return wall_; }
  /// The side of the pictures at the ends; 0 if there are none.
  double picture() const;
  /// By how much a maze of this extent can grow and keep its corridors open, both on its page and
  /// in the key; under 1 if it is too dense already.
  double room_for(Point extent, GridKind kind) const;
  /// Whether a maze that was chosen for other pages, or by hand, has that room, or nearly.
  bool suits_age(Point extent, GridKind kind) const;
  /// Likewise, with the narrowest corridors that print at all.
  bool can_print(Point extent, GridKind kind) const;
  /// The space on a page that a puzzle's walls may fill.
  Point puzzle_size() const;

 private:
  double room_at(double pitch, Point extent, GridKind kind) const;

  const BookOptions& options_;
  std::uint32_t pages_;
  double inside_margin_;
  double wall_;
};

/// The inside margin that a printer asks for, so that nothing is lost in the binding.
double least_inside_margin(std::uint32_t pages);
inline constexpr double kLeastMargin = kInch / 4;

}  // namespace mizmaze
