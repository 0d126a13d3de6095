#include "formats/pattern/macrocell.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "formats/pattern/notes.hpp"
#include "formats/pattern/pattern_head.hpp"

namespace mizmaze {
namespace {

constexpr std::uint64_t kHighestLevel = 61;
constexpr int kLeafLevel = 3;

/// A square of side 2^level.
struct Node {
  int level = 0;
  /// North-west, north-east, south-west and south-east: nodes, or at level 1 states. 0 is empty.
  std::array<std::uint32_t, 4> quarters{};
  /// In place of those, for a leaf of two states: a byte for each row.
  std::uint64_t leaf = 0;
  /// The bounds of its cells, from its own top left; `end` is 0, 0 if it has none.
  Position first;
  Position end;

  bool is_empty() const { return end.x == 0; }

  Position corner_of(std::size_t quarter) const {
    const std::int64_t half = std::int64_t{1} << (level - 1);
    return {quarter % 2 == 1 ? half : 0, quarter >= 2 ? half : 0};
  }

  void include(Position corner, Position inner_first, Position inner_end) {
    const Position from{corner.x + inner_first.x, corner.y + inner_first.y};
    first = is_empty() ? from : Position{std::min(first.x, from.x), std::min(first.y, from.y)};
    end = {std::max(end.x, corner.x + inner_end.x), std::max(end.y, corner.y + inner_end.y)};
  }
};

class MacrocellReader {
 public:
  MacrocellReader(const TextInput& input, const Placement& placement)
      : input_(input), placement_(placement) {}

  Pattern read(const Context& context) {
    std::string_view rest = trim(input_.text());
    take_line(rest);
    while (!rest.empty()) read_line(trim(take_line(rest)));

    const Node& root = nodes_.back();
    Bounds bounds;
    if (!root.is_empty()) {
      bounds = {root.first, limits::checked_size(root.end.x - root.first.x,
                                                 root.end.y - root.first.y, input_.name())};
      // Golly centers the root on the origin, but for one row.
      const std::int64_t half = root.corner_of(1).x;
      head_.position = {-half, 1 - half};
    }
    PlacedGrid placed = head_.place(input_, placement_, bounds);
    Pace pace(context, "reading", bounds.size.area() / 64);
    expand(root, placed.offset, placed.pattern.cells, pace);
    return std::move(placed.pattern);
  }

 private:
  void read_line(std::string_view line) {
    if (line.starts_with("#R")) head_.set_rule(trim(line.substr(2)));
    if (line.starts_with("#G")) head_.generation = read_generation(input_, trim(line.substr(2)));
    if (line.starts_with('#') && line.find_first_of("NOCD") == 1)
      add_tagged_note(head_.notes, line);
    if (line.starts_with("#FRAMES"))
      throw input_.error_at(line, "a timeline is not supported; save one frame");
    if (line.empty() || line.starts_with('#')) return;
    if (!rule_) rule_ = head_.chosen_rule(input_, placement_);
    nodes_.push_back(is_digit(line.front()) ? read_branch(line) : read_leaf(line));
  }

  Node read_leaf(std::string_view line) const {
    Node node{.level = kLeafLevel};
    for (Position at; !line.empty(); line.remove_prefix(1)) {
      if (line.front() == '$') {
        at = {0, at.y + 1};
        continue;
      }
      if ((line.front() != '.' && line.front() != '*') || at.x == 8 || at.y >= 8) {
        throw input_.error_at(line,
                              "a leaf is 8 rows of at most 8 of '.' and '*', each ended by '$'");
      }
      if (line.front() == '*') {
        node.leaf |= std::uint64_t{1} << (8 * at.y + at.x);
        node.include(at, {0, 0}, {1, 1});
      }
      ++at.x;
    }
    return node;
  }

  std::uint64_t take_number(std::string_view& line) const {
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    const auto number = parse_unsigned(word);
    if (!number) throw input_.error_at(line, "a node is a level and four whole numbers");
    line = trim(line.substr(word.size()));
    return *number;
  }

  Node read_branch(std::string_view line) const {
    const std::string_view start = line;
    const std::uint64_t level = take_number(line);
    if (level == 0 || level > kHighestLevel)
      throw input_.error_at(start, "level {} is past the limit of 1 to {}", level, kHighestLevel);
    Node node{.level = static_cast<int>(level)};
    for (std::size_t quarter = 0; quarter < node.quarters.size(); ++quarter) {
      const std::string_view part = line;
      const std::uint64_t number = take_number(line);
      if (number == 0) continue;
      if (level == 1) {
        checked_state(input_, part, number, *rule_);
        node.include(node.corner_of(quarter), {0, 0}, {1, 1});
      } else if (number >= nodes_.size() || nodes_[number].level != node.level - 1) {
        throw input_.error_at(part, "{} is not an earlier node of level {}", number, level - 1);
      } else if (!nodes_[number].is_empty()) {
        node.include(node.corner_of(quarter), nodes_[number].first, nodes_[number].end);
      }
      node.quarters.at(quarter) = static_cast<std::uint32_t>(number);
    }
    return node;
  }

  /// Recurses only as deep as the levels go.
  void expand(const Node& node, Position corner, Cells& cells, Pace& pace) const {
    if (node.is_empty()) return;
    if (node.level == kLeafLevel) pace.tick();
    for (std::uint64_t bits = node.leaf; bits != 0;) {
      const int first = std::countr_zero(bits);
      const int length = std::min(std::countr_one(bits >> first), 8 - first % 8);
      set_run(cells, {corner.x + first % 8, corner.y + first / 8},
              {.length = static_cast<std::uint32_t>(length)});
      bits &= ~(((std::uint64_t{1} << length) - 1) << first);
    }
    for (std::size_t quarter = 0; quarter < node.quarters.size(); ++quarter) {
      const std::uint32_t content = node.quarters.at(quarter);
      const Position inner = node.corner_of(quarter);
      const Position place{corner.x + inner.x, corner.y + inner.y};
      if (content == 0) continue;
      if (node.level == 1) {
        set_run(cells, place, {.state = static_cast<std::uint8_t>(content)});
      } else {
        expand(nodes_[content], place, cells, pace);
      }
    }
  }

  const TextInput& input_;
  const Placement& placement_;
  PatternHead head_;
  std::optional<Rule> rule_;
  std::vector<Node> nodes_{Node{}};
};

}  // namespace

Pattern read_macrocell(const TextInput& input, const Placement& placement, const Context& context) {
  return MacrocellReader(input, placement).read(context);
}

}  // namespace mizmaze
