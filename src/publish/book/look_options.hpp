#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "publish/book/book.hpp"
#include "recipe/arguments.hpp"

// The options for how a book's puzzles and its cover look. They are read after all others.

namespace mizmaze {

OptionGroup look_options();
void read_looks(Arguments& arguments, BookOptions& options);

OptionGroup cover_options();
void read_cover(Arguments& arguments, BookOptions& options);

/// An option that lists what a book takes turns among.
constexpr Option mix_of(std::string_view name, std::span<const std::string_view> choices,
                        std::string_view help) {
  return {.name = name,
          .type = OptionType::Choice,
          .choices = choices,
          .repeatable = true,
          .help = help};
}

template <typename Enum>
std::vector<Enum> read_mix(Arguments& arguments, const Option& option) {
  std::vector<Enum> chosen;
  if (!arguments.has(option)) return chosen;
  for (const std::string& name : arguments.texts(option))
    chosen.push_back(
        static_cast<Enum>(std::ranges::find(option.choices, name) - option.choices.begin()));
  return chosen;
}

/// A text in which \n starts a new line; empty if the option has none.
std::optional<std::string> read_lines_of(Arguments& arguments, const Option& option);

}  // namespace mizmaze
