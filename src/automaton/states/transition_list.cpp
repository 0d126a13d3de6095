#include "automaton/states/transition_list.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>

#include "automaton/states/decision_tree.hpp"

namespace mizmaze {
namespace {

/// Tests 64 transitions at once, by a bit for each that lets a cell have a state.
class ListSearch {
 public:
  explicit ListSearch(const TransitionList& list)
      : cells_(list.cells),
        states_(list.states),
        words_(BitPlane::words_for(list.transitions.size())),
        allowed_(cells_.size() * states_ * words_) {
    for (const Transition& transition : list.transitions) {
      const std::size_t number = outcomes_.size();
      outcomes_.push_back(transition.outcome);
      for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        for (unsigned state = 0; state < states_; ++state) {
          const Word is_allowed = list.sets[transition.inputs[cell]][state] ? 1 : 0;
          allowed_[row_of(cell, state) + number / kWordBits] |= is_allowed << (number % kWordBits);
        }
      }
    }
  }

  std::uint8_t next_state(const std::uint8_t* cell) const {
    for (std::size_t word = 0; word < words_; ++word) {
      Word matches = ~Word{0};
      for (std::size_t i = 0; i < cells_.size() && matches != 0; ++i)
        matches &= allowed_[row_of(i, cell[cells_[i]]) + word];
      if (matches != 0) return outcomes_[word * kWordBits + std::countr_zero(matches)];
    }
    return *cell;
  }

 private:
  std::size_t row_of(std::size_t cell, unsigned state) const {
    return (cell * states_ + state) * words_;
  }

  std::vector<std::ptrdiff_t> cells_;
  unsigned states_;
  std::size_t words_;
  std::vector<Word> allowed_;
  std::vector<std::uint8_t> outcomes_;
};

/// A node of the tree stands for the transitions that the cells above it have left in the running.
class TreeGrower {
 public:
  TreeGrower(const TransitionList& list, std::size_t patience)
      : list_(list), patience_(patience), known_(list.cells.size()) {
    for (const Transition& transition : list.transitions) {
      std::size_t cells = list.cells.size();
      while (cells > 0 && list.sets[transition.inputs[cells - 1]].count() == list.states) --cells;
      cells_that_matter_.push_back(cells);
    }
  }

  std::optional<DecisionTree> grow() && {
    Candidates all(list_.transitions.size());
    std::iota(all.begin(), all.end(), 0);
    const std::uint32_t root = node_for(all, 0, 0);
    if (tests_ > patience_) return std::nullopt;
    return DecisionTree{list_.cells, std::move(entries_), root};
  }

 private:
  using Candidates = std::vector<std::uint32_t>;

  /// Those that also let a cell have this state, up to the first that is sure to match.
  Candidates narrowed(const Candidates& candidates, std::size_t cell, unsigned state) {
    Candidates rest;
    for (const std::uint32_t number : candidates) {
      ++tests_;
      if (!list_.sets[list_.transitions[number].inputs[cell]][state]) continue;
      rest.push_back(number);
      if (cells_that_matter_[number] <= cell + 1) break;
    }
    return rest;
  }

  std::uint32_t node_for(const Candidates& candidates, std::size_t cell, unsigned own_state) {
    if (cell == list_.cells.size())
      return candidates.empty() ? own_state : list_.transitions[candidates.front()].outcome;
    if (tests_ > patience_) return 0;
    Candidates key = candidates;
    key.push_back(own_state);
    if (const auto found = known_[cell].find(key); found != known_[cell].end())
      return found->second;
    // A node costs about as much as this many tests for each state.
    constexpr std::size_t kTestsAnEntry = 8;
    tests_ += kTestsAnEntry * list_.states;
    std::vector<std::uint32_t> node;
    for (unsigned state = 0; state < list_.states; ++state)
      node.push_back(
          node_for(narrowed(candidates, cell, state), cell + 1, cell == 0 ? state : own_state));
    const auto [place, is_new] =
        places_.try_emplace(node, static_cast<std::uint32_t>(entries_.size()));
    if (is_new) entries_.insert(entries_.end(), node.begin(), node.end());
    return known_[cell][std::move(key)] = place->second;
  }

  const TransitionList& list_;
  std::size_t patience_;
  std::size_t tests_ = 0;
  /// For each transition; the cells after these may have any state.
  std::vector<std::size_t> cells_that_matter_;
  /// For each cell, the nodes by their candidates and then the middle cell's state.
  std::vector<std::map<Candidates, std::uint32_t>> known_;
  /// The nodes by their entries.
  std::map<std::vector<std::uint32_t>, std::uint32_t> places_;
  std::vector<std::uint32_t> entries_;
};

}  // namespace

std::shared_ptr<const CellRule> cell_rule_of(const TransitionList& list, std::size_t patience) {
  if (std::optional<DecisionTree> tree = TreeGrower(list, patience).grow())
    return cell_rule_of(*std::move(tree));
  return make_cell_rule(ListSearch(list));
}

}  // namespace mizmaze
