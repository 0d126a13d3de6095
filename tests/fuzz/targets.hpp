#pragma once

#include <span>
#include <string_view>

namespace mizmaze::fuzz {

/// A family of parsers. Its kept inputs are in `corpus/NAME`.
struct Target {
  std::string_view name;
  /// Returns whether a parser took the bytes. A refusal by `Error` is no fault; whatever else is
  /// thrown is one.
  bool (*feed)(std::string_view bytes);
  /// Whether these few bytes may rightly stand for a huge grid, so that memory may run out.
  bool (*may_be_huge)(std::string_view bytes);
};

std::span<const Target> targets();

}  // namespace mizmaze::fuzz
