#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "mizmaze/range.hpp"

namespace mizmaze {

/// What a range of ages means for a book. Lengths are in millimeters.
struct AgeGroup {
  /// Both are 0 for all ages.
  Range<std::uint32_t> years{0, 0};
  Range<double> difficulty{8, 180};
  /// The least distance between two walls, and their thickness.
  double pitch = 3.2;
  double wall = 0;

  bool has_young_children() const;
  bool has_only_children() const;
  bool has_no_children() const;
  /// For a cover, as in "Ages 4–8"; empty for all ages.
  std::string words() const;
};

/// Takes all, teen, adult, `7`, `4-8` or `10+`. A good puzzle cannot be as easy as a random maze,
/// so the youngest start higher if theirs are designed.
AgeGroup parse_ages(std::string_view text, bool is_designed);

}  // namespace mizmaze
