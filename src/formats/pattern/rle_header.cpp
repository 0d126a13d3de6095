#include "formats/pattern/rle_header.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/embedded_recipe.hpp"
#include "formats/pattern/notes.hpp"
#include "formats/pattern/rle.hpp"

namespace mizmaze {
namespace {

/// Removes `key =` from the start of the text, if it is there in any case and spacing.
bool take_key(std::string_view& text, std::string_view key) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos || to_lower(trim(text.substr(0, equals))) != key) {
    return false;
  }
  text = trim(text.substr(equals + 1));
  return true;
}

/// Removes a value from the start of the text, and the comma or spaces after it.
std::string_view take_value(std::string_view& text) {
  const std::string_view value = text.substr(0, text.find_first_of(", \t"));
  text = trim(text.substr(value.size()));
  if (text.starts_with(',')) text = trim(text.substr(1));
  return value;
}

class HeaderReader {
 public:
  explicit HeaderReader(const TextInput& input) : input_(input) {}

  RleHeader read() && {
    bool has_size_line = false;
    for (std::string_view rest = without_embedded_rule(input_.text()); !rest.empty();
         header_.body = rest) {
      header_.body = rest;
      const std::string_view whole_line = take_line(rest);
      std::string_view line = trim(whole_line);
      if (line.starts_with('#')) {
        read_remark(whole_line.substr(whole_line.find('#')));
      } else if (!has_size_line && take_key(line, "x")) {
        read_size_line(line);
        has_size_line = true;
      } else if (!line.empty()) {
        break;
      }
    }
    if (!has_size_line && header_.body.empty()) {
      throw bad_input("{}: there is no pattern here; expected RLE such as 'bo$2bo$3o!'",
                      input_.name());
    }
    read_later_notes();
    return std::move(header_);
  }

 private:
  void read_remark(std::string_view line) {
    const bool was_in_recipe = std::exchange(is_in_recipe_, false);
    if (to_lower(line.substr(0, 6)) == "#cxrle") {
      read_extensions(trim(line.substr(6)));
    } else if (line.starts_with("#r ")) {
      header_.set_rule(line.substr(3));
    } else if (line.starts_with(kRleRingComment)) {
      header_.ring_height = side(trim(line.substr(kRleRingComment.size())));
    } else if (line.starts_with(kRleContinuation) && was_in_recipe) {
      add_to_recipe(line);
    } else if (line.starts_with("#C ") && recipe_among(line.substr(3))) {
      header_.recipe_comment.clear();
      add_to_recipe(line);
    } else {
      add_tagged_note(header_.notes, line);
    }
  }

  void add_to_recipe(std::string_view line) {
    header_.recipe_comment += piece_of_comment(line);
    is_in_recipe_ = true;
  }

  /// Comments may stand among the cells, and any text may follow the last.
  void read_later_notes() {
    bool has_ended = false;
    for (std::string_view rest = header_.body; !rest.empty();) {
      std::string_view line = trim(take_line(rest));
      if (line.starts_with('#')) {
        add_tagged_note(header_.notes, line);
        continue;
      }
      if (const std::size_t end = line.find('!'); !has_ended && end != std::string_view::npos) {
        has_ended = true;
        line = trim(line.substr(end + 1));
      }
      if (has_ended && !line.empty()) header_.notes.comments.emplace_back(line);
    }
  }

  /// `Pos=x,y Gen=n`. Like Golly, skips any other key.
  void read_extensions(std::string_view text) {
    constexpr std::size_t kLongestKey = 16;
    while (!text.empty()) {
      const bool has_key = text.substr(0, kLongestKey).find('=') != std::string_view::npos;
      if (has_key && take_key(text, "pos")) {
        const BigInt x = read_big_coordinate(input_, take_value(text));
        header_.position = {x, read_big_coordinate(input_, take_value(text))};
      } else if (has_key && take_key(text, "gen")) {
        header_.generation = read_generation(input_, take_value(text));
      } else {
        take_value(text);
      }
    }
  }

  /// What follows `x =` in `x = 3, y = 3, rule = B3/S23`.
  void read_size_line(std::string_view text) {
    header_.declared.width = side(take_value(text));
    if (!take_key(text, "y")) throw input_.error_at(text, "expected 'y =' and the height");
    header_.declared.height = side(take_value(text));
    if (take_key(text, "rule")) {
      header_.set_rule(text);
    } else if (!text.empty()) {
      throw input_.error_at(text, "expected 'rule =', not {}", in_quotes(text));
    }
  }

  std::uint32_t side(std::string_view text) const {
    const auto length = parse_unsigned(text);
    if (length && *length <= limits::kPatternSide) return static_cast<std::uint32_t>(*length);
    throw input_.error_at(text, "{} is not a length from 0 to {}", in_quotes(text),
                          with_commas(limits::kPatternSide));
  }

  const TextInput& input_;
  RleHeader header_;
  bool is_in_recipe_ = false;
};

}  // namespace

bool has_rle_header(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (line.empty() || line.starts_with('#')) continue;
    return (line.front() == 'x' || line.front() == 'X') && trim(line.substr(1)).starts_with('=');
  }
  return false;
}

RleHeader read_rle_header(const TextInput& input) {
  return HeaderReader(input).read();
}

std::optional<std::string> read_rle_recipe(const TextInput& input) {
  return recipe_among(trim(read_rle_header(input).recipe_comment));
}

}  // namespace mizmaze
