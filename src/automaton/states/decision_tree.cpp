#include "automaton/states/decision_tree.hpp"

#include <algorithm>

#include "automaton/states/rule_file.hpp"
#include "base/text.hpp"
#include "mizmaze/cells.hpp"

namespace mizmaze {
namespace {

template <std::size_t kCells>
class TreeWalk {
 public:
  explicit TreeWalk(DecisionTree tree) : entries_(std::move(tree.entries)), root_(tree.root) {
    std::ranges::copy(tree.cells, cells_.begin());
  }

  std::uint8_t next_state(const std::uint8_t* cell) const {
    return walk(cell, std::make_index_sequence<kCells>());
  }

 private:
  template <std::size_t... kIndices>
  std::uint8_t walk(const std::uint8_t* cell, std::index_sequence<kIndices...> /*indices*/) const {
    std::uint32_t node = root_;
    ((node = entries_[node + cell[cells_[kIndices]]]), ...);
    return static_cast<std::uint8_t>(node);
  }

  std::array<std::ptrdiff_t, kCells> cells_{};
  std::vector<std::uint32_t> entries_;
  std::uint32_t root_;
};

class TreeReader {
 public:
  explicit TreeReader(const RuleText& file) : file_(file) {}

  Transitions read(const RuleSection& section) && {
    for (const std::string_view line : std::span(section).subspan(1)) {
      const std::vector<std::string_view> words = words_in(line, "=");
      if (contains(line, "=")) {
        read_setting(line, words);
      } else {
        read_node(line, words);
      }
    }
    if (depths_.size() != nodes_ || depths_.empty())
      throw file_.error_at(section.back(), "the tree has {} nodes, and num_nodes says {}",
                           depths_.size(), nodes_);
    if (depths_.back() != neighbors_ + 1)
      throw file_.error_at(section.back(), "the last node must be the root, at depth {}",
                           neighbors_ + 1);
    const auto at = CellRule::offset;
    if (neighbors_ == 8) tree_.cells = {at(-1, -1), at(1, -1), at(-1, 1), at(1, 1)};
    tree_.cells.insert(tree_.cells.end(), {at(0, -1), at(-1, 0), at(1, 0), at(0, 1), at(0, 0)});
    tree_.root = static_cast<std::uint32_t>((nodes_ - 1) * states_);
    return {cell_rule_of(std::move(tree_)), static_cast<unsigned>(states_),
            neighbors_ == 8 ? Neighborhood::Moore : Neighborhood::VonNeumann};
  }

 private:
  std::uint64_t number(std::string_view word) const {
    if (const auto value = parse_unsigned(word)) return *value;
    throw file_.error_at(word, "{} is not a whole number", in_quotes(word));
  }

  void read_setting(std::string_view line, const std::vector<std::string_view>& words) {
    if (words.size() != 2 || !depths_.empty())
      throw file_.error_at(
          line, "num_states, num_neighbors and num_nodes come first, each with = and a number");
    const std::uint64_t value = number(words[1]);
    if (words[0] == "num_states" && value >= 2 && value <= Cells::kMostStates) {
      states_ = value;
    } else if (words[0] == "num_neighbors" && (value == 4 || value == 8)) {
      neighbors_ = value;
    } else if (words[0] == "num_nodes") {
      nodes_ = value;
    } else {
      throw file_.error_at(
          line, "expected num_states from 2 to 256, num_neighbors of 4 or 8, or num_nodes");
    }
  }

  void read_node(std::string_view line, const std::vector<std::string_view>& words) {
    if (states_ == 0 || neighbors_ == 0)
      throw file_.error_at(line, "num_states and num_neighbors must come before the nodes");
    if (words.size() != states_ + 1)
      throw file_.error_at(line, "a node is its depth and {} numbers, not {}", states_,
                           words.size() - 1);
    const std::uint64_t depth = number(words.front());
    for (const std::string_view word : std::span(words).subspan(1)) {
      const std::uint64_t entry = number(word);
      if (depth == 1 && entry >= states_)
        throw file_.error_at(line, "state {} is beyond the last, which is {}", entry, states_ - 1);
      if (depth != 1 && (entry >= depths_.size() || depths_[entry] + 1 != depth))
        throw file_.error_at(line, "{} is not an earlier node that lies one less deep", entry);
      tree_.entries.push_back(static_cast<std::uint32_t>(depth == 1 ? entry : entry * states_));
    }
    depths_.push_back(depth);
  }

  const RuleText& file_;
  std::uint64_t states_ = 0;
  std::uint64_t neighbors_ = 0;
  std::uint64_t nodes_ = 0;
  std::vector<std::uint64_t> depths_;
  DecisionTree tree_;
};

}  // namespace

std::shared_ptr<const CellRule> cell_rule_of(DecisionTree tree) {
  switch (tree.cells.size()) {
    case 3:
      return make_cell_rule(TreeWalk<3>(std::move(tree)));
    case 5:
      return make_cell_rule(TreeWalk<5>(std::move(tree)));
    case 7:
      return make_cell_rule(TreeWalk<7>(std::move(tree)));
    default:
      return make_cell_rule(TreeWalk<9>(std::move(tree)));
  }
}

Transitions read_rule_tree(const RuleText& file, const RuleSection& section) {
  return TreeReader(file).read(section);
}

}  // namespace mizmaze
