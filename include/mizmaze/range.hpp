#pragma once

namespace mizmaze {

/// Both ends are included.
template <typename T>
struct Range {
  T least{};
  T most{};

  bool holds(T value) const { return value >= least && value <= most; }
  bool operator==(const Range&) const = default;
};

}  // namespace mizmaze
