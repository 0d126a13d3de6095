#include "formats/pattern/mcell.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/pattern/notes.hpp"
#include "formats/pattern/pattern_head.hpp"
#include "formats/pattern/rle.hpp"

namespace mizmaze {
namespace {

class McellReader {
 public:
  explicit McellReader(const TextInput& input) : input_(input) {}

  Pattern read(const Placement& placement) {
    for (std::string_view rest = input_.text(); !rest.empty();) read_line(trim(take_line(rest)));
    if (!golly_rule_.empty()) {
      head_.set_rule(golly_rule_);
    } else if (!placement.rule) {
      check_game();
    }
    const Rule rule = head_.chosen_rule(input_, placement);
    if (board_) head_.board = {board_, wraps_ ? Wrap::Torus : Wrap::None};
    for (const std::string_view line : cell_lines_) read_cells(line, rule);
    head_.declared =
        limits::checked_size(std::max<std::int64_t>(width_, 1), at_.y + 1, input_.name());
    return cells_.into_pattern(input_, head_, placement);
  }

 private:
  void read_line(std::string_view line) {
    const std::string tag = to_lower(line.substr(0, line.find_first_of(" \t")));
    const std::string_view value = trim(line.substr(tag.size()));
    if (tag == "#l") cell_lines_.push_back(value);
    if (tag == "#d") add_labeled_note(head_.notes, value);
    if (tag == "#game") game_ = value;
    if (tag == "#rule") head_.set_rule(value);
    if (tag == "#golly") golly_rule_ = value;
    if (tag == "#wrap") wraps_ = value == "1";
    if (tag == "#board") read_board(value);
    if (!line.empty() && !line.starts_with('#'))
      throw input_.error_at(line, "every line of an MCell file starts with '#'");
  }

  void read_board(std::string_view text) {
    const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
    const auto width = parse_unsigned(text.substr(0, cross));
    const auto height = parse_unsigned(text.substr(std::min(cross + 1, text.size())));
    if (!width || !height)
      throw input_.error_at(text, "{} is not a board's size, such as 200x200", in_quotes(text));
    board_ = limits::checked_size(*width, *height, input_.locate(text));
  }

  void check_game() const {
    const std::string game = to_lower(game_);
    if (game.empty() || game == "life" || game == "generations" || game == "larger than life")
      return;
    throw input_.error_at(game_, "MCell's game {} is not supported; give a --rule",
                          in_quotes(game_));
  }

  /// Like RLE, but the series of states past X start at `a`. With two states any letter is alive.
  void read_cells(std::string_view line, const Rule& rule) {
    for (; !line.empty(); line.remove_prefix(1)) {
      const char letter = line.front();
      if (is_digit(letter)) {
        count_ = 10 * count_ + (letter - '0');
        if (count_ > limits::kSide)
          throw input_.error_at(line, "this run is too long; the limit is {} cells a side",
                                with_commas(limits::kSide));
      } else if (letter >= 'a' && letter <= 'j') {
        series_ = letter - 'a' + 1;
      } else if (!is_space(letter)) {
        read_run(line, rule);
      }
    }
  }

  void read_run(std::string_view line, const Rule& rule) {
    const std::uint32_t length = std::max(1U, std::exchange(count_, 0));
    const unsigned series = std::exchange(series_, 0);
    if (line.front() == '$') {
      at_ = {0, at_.y + length};
      return;
    }
    if (line.front() >= 'A' && line.front() <= 'X') {
      const unsigned state = series * kRleStateLetters + (line.front() - 'A' + 1);
      cells_.add(at_, length, rule.states == 2 ? 1 : checked_state(input_, line, state, rule));
    } else if (line.front() != '.') {
      throw input_.error_at(line, "{} is not a count, '.', '$' or a state",
                            in_quotes(first_character(line)));
    }
    at_.x += length;
    width_ = std::max(width_, at_.x);
  }

  const TextInput& input_;
  PatternHead head_;
  std::string_view game_;
  std::string_view golly_rule_;
  std::optional<Size> board_;
  bool wraps_ = false;
  std::vector<std::string_view> cell_lines_;
  CellList cells_;
  Position at_;
  std::int64_t width_ = 0;
  std::uint32_t count_ = 0;
  unsigned series_ = 0;
};

}  // namespace

Pattern read_mcell(const TextInput& input, const Placement& placement) {
  return McellReader(input).read(placement);
}

}  // namespace mizmaze
