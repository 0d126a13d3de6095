#include <algorithm>
#include <array>
#include <utility>

#include "base/big_numbers.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "formats/embedded_recipe.hpp"
#include "formats/pattern/macrocell.hpp"
#include "formats/pattern/notes.hpp"
#include "formats/pattern/pattern_head.hpp"
#include "formats/pattern/rle.hpp"
#include "grid/pattern.hpp"
#include "grid/quadtree/build_tree.hpp"
#include "grid/quadtree/cell_tree.hpp"

namespace mizmaze {
namespace {

constexpr int kLeafLevel = CellTree::kLeafLevel;
constexpr int kLeafSide = 1 << kLeafLevel;

/// A square of at most 8x8 cells: a word for each bit plane, and in that a byte for each row.
using SmallSquare = std::array<BitPlane::Word, NodeStore::kMostPlanes>;

bool carries_recipe(std::string_view line) {
  return line.starts_with("#C ") && recipe_among(line.substr(3));
}

class MacrocellReader {
 public:
  MacrocellReader(const TextInput& input, const Placement& placement)
      : input_(input), placement_(placement) {}

  Pattern read(const Context& context) && {
    std::string_view rest = trim(without_embedded_rule(input_.text()));
    take_line(rest);
    Pace pace(context, "reading", static_cast<std::uint64_t>(std::ranges::count(rest, '\n')));
    for (; !rest.empty(); pace.tick()) read_line(trim(take_line(rest)));
    const Root root = last_as_root();
    auto tree = std::make_shared<const CellTree>(std::move(nodes()), root);
    if (!head_.is_for_plane(input_, placement_)) return on_grid(*tree);
    Pattern pattern = head_.place(input_, placement_, {}).pattern;
    set_cells(pattern, std::move(tree));
    return pattern;
  }

 private:
  /// What a line of the file stands for.
  struct Entry {
    int level = 0;
    /// Below the level of leaves, its place in `small_squares_`.
    NodeId node = kNoCells;
    bool is_used = false;
  };

  const Rule& rule() const { return head_.chosen_rule(input_, placement_); }

  NodeStore& nodes() {
    if (!nodes_) nodes_.emplace(kLeafLevel, planes_for(rule().states));
    return *nodes_;
  }

  void read_line(std::string_view line) {
    if (line.starts_with('#')) return read_remark(line);
    if (line.empty()) return;
    entries_.push_back(is_digit(line.front()) ? read_branch(line) : read_leaf(line));
  }

  void read_remark(std::string_view line) {
    is_in_recipe_ = carries_recipe(line) || (is_in_recipe_ && line.starts_with(kRleContinuation));
    if (is_in_recipe_) return;
    if (line.starts_with("#R") && nodes_)
      throw input_.error_at(line, "the rule must come before the cells");
    if (line.starts_with("#R")) head_.set_rule(trim(line.substr(2)));
    if (line.starts_with("#G")) head_.generation = read_generation(input_, trim(line.substr(2)));
    if (line.starts_with("#FRAMES"))
      throw input_.error_at(line, "a timeline is not supported; save one frame");
    if (line.starts_with(kRleRingComment)) {
      head_.ring_height = parse_unsigned(trim(line.substr(kRleRingComment.size())));
    } else if (line.find_first_of("NOCD") == 1) {
      add_tagged_note(head_.notes, line);
    }
  }

  Entry read_leaf(std::string_view line) {
    SmallSquare square{};
    for (Position at; !line.empty(); line.remove_prefix(1)) {
      if (line.front() == '$') {
        at = {0, at.y + 1};
        continue;
      }
      if ((line.front() != '.' && line.front() != '*') || at.x == kLeafSide || at.y >= kLeafSide)
        throw input_.error_at(line,
                              "a leaf is 8 rows of at most 8 of '.' and '*', each ended by '$'");
      if (line.front() == '*') square[0] |= BitPlane::Word{1} << (kLeafSide * at.y + at.x);
      ++at.x;
    }
    return {kLeafLevel, nodes().leaf(square.data())};
  }

  std::uint64_t take_number(std::string_view& line) const {
    const std::string_view word =
        line.substr(0, std::ranges::find_if(line, is_space) - line.begin());
    const auto number = parse_unsigned(word);
    if (!number) throw input_.error_at(line, "a node is a level and four whole numbers");
    line = trim(line.substr(word.size()));
    return *number;
  }

  Entry read_branch(std::string_view line) {
    const std::string_view start = line;
    const std::uint64_t number = take_number(line);
    // Some levels more than the coordinates need, as round the largest pattern that can be run.
    constexpr int kHighestLevel = limits::kBigDigits + 8;
    if (number == 0 || number > kHighestLevel)
      throw input_.error_at(start, "level {} is past the limit of 1 to {}", number, kHighestLevel);
    const auto level = static_cast<int>(number);
    Quarters quarters{};
    for (NodeId& quarter : quarters) {
      const std::string_view part = line;
      const std::uint64_t content = take_number(line);
      if (level == 1) {
        quarter = checked_state(input_, part, content, rule(), head_.has_marks());
      } else if (content >= entries_.size() ||
                 (content != 0 && entries_[content].level != level - 1)) {
        throw input_.error_at(part, "{} is not an earlier node of level {}", content, level - 1);
      } else {
        quarter = entries_[content].node;
        entries_[content].is_used = true;
      }
    }
    return {level, level > kLeafLevel ? nodes().join(quarters) : add_small(quarters, level)};
  }

  NodeId add_small(const Quarters& quarters, int level) {
    const int half = 1 << (level - 1);
    SmallSquare square{};
    for (int quarter = 0; quarter < 4; ++quarter) {
      const int shift = quarter / 2 * half * kLeafSide + quarter % 2 * half;
      for (std::size_t plane = 0; plane < nodes().planes(); ++plane) {
        const NodeId part = quarters[quarter];
        square[plane] |= (level == 1 ? (part >> plane) & 1 : small_squares_[part][plane]) << shift;
      }
    }
    if (level == kLeafLevel) return nodes().leaf(square.data());
    small_squares_.push_back(square);
    return static_cast<NodeId>(small_squares_.size() - 1);
  }

  Root last_as_root() {
    const auto is_lost = [](const Entry& entry) { return entry.level > 0 && !entry.is_used; };
    if (std::any_of(entries_.begin(), entries_.end() - 1, is_lost))
      throw bad_input("{}: its last node does not hold all the others; is the file cut short?",
                      input_.name());
    const int level = entries_.back().level;
    const NodeId node = entries_.back().node;
    if (level > kLeafLevel) return shrunk(nodes(), {node, level});
    SmallSquare square = level < kLeafLevel ? small_squares_[node] : SmallSquare{};
    if (level == kLeafLevel)
      std::copy_n(nodes().leaf_words(node), nodes().planes(), square.begin());
    return build_tree(nodes(), corner_of({node, std::max(level, 1)}), [&](const PatchSink& take) {
      for (std::size_t plane = 0; plane < nodes().planes(); ++plane) {
        std::array<BitPlane::Word, kLeafSide> rows{};
        for (int y = 0; y < kLeafSide; ++y) rows[y] = (square[plane] >> (y * kLeafSide)) & 0xff;
        take({{}, plane, rows});
      }
    });
  }

  Pattern on_grid(const CellTree& tree) {
    const std::optional<Bounds> box = narrowed(tree.bounds);
    if (!box) throw bad_input("{}: the pattern is too large for any bounded grid", input_.name());
    head_.position = BigPosition{};
    auto [pattern, offset] = head_.place(input_, placement_, *box);
    pattern.cells = cells_in(tree.nodes, tree.root, {-offset.x, -offset.y}, pattern.cells.size(),
                             rule().states);
    return std::move(pattern);
  }

  const TextInput& input_;
  const Placement& placement_;
  PatternHead head_;
  bool is_in_recipe_ = false;
  std::optional<NodeStore> nodes_;
  std::vector<Entry> entries_{Entry{}};
  std::vector<SmallSquare> small_squares_{SmallSquare{}};
};

}  // namespace

Pattern read_macrocell(const TextInput& input, const Placement& placement, const Context& context) {
  return MacrocellReader(input, placement).read(context);
}

std::optional<std::string> read_macrocell_recipe(const TextInput& input) {
  std::string_view rest = trim(input.text());
  take_line(rest);
  std::string comment;
  while (rest.starts_with('#')) {
    const std::string_view line = take_line(rest);
    if (comment.empty() ? carries_recipe(line) : line.starts_with(kRleContinuation))
      comment += piece_of_comment(line);
  }
  return recipe_among(trim(comment));
}

}  // namespace mizmaze
