#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.hpp"

namespace mizmaze {

/// The text of a `.rule` file, or of one that lies in another file.
struct RuleText {
  std::string name;
  std::string_view text;
  /// The number of the text's first line in the file.
  std::size_t first_line = 1;

  /// `part` is a view of the text.
  template <typename... Args>
  Error error_at(std::string_view part, fmt::format_string<const Args&...> format,
                 const Args&... args) const {
    const auto line = first_line + std::count(text.data(), part.data(), '\n');
    return bad_input("{}:{}: {}", name, line, compose<Args...>(format, args...));
  }
};

/// The lines of one section, without comments, and none is empty. The first is its heading.
using RuleSection = std::vector<std::string_view>;

}  // namespace mizmaze
