#include "automaton/decision_diagram.hpp"

#include <algorithm>

namespace mizmaze {
namespace {

using Slot = DecisionDiagram::Slot;
using Choice = DecisionDiagram::Choice;

/// The slot that holds the outcome of a choice, which is added only if no slot has it yet.
Slot slot_for(const Choice& choice, std::vector<Choice>& choices) {
  if (choice.if_dead == choice.if_alive) return choice.if_dead;
  if (choice.if_dead == DecisionDiagram::kDead && choice.if_alive == DecisionDiagram::kAlive) {
    return choice.cell;
  }
  const auto index = std::ranges::find(choices, choice) - choices.begin();
  if (index == std::ssize(choices)) choices.push_back(choice);
  return static_cast<Slot>(DecisionDiagram::kFirstChoice + index);
}

}  // namespace

// Entries of the table that differ only in one cell merge in pairs, until one is left.
DecisionDiagram::DecisionDiagram(const Rule::Table& table) {
  std::vector<Slot> slots(table.size());
  for (std::size_t block = 0; block < table.size(); ++block) {
    slots[block] = table[block] ? kAlive : kDead;
  }
  for (Slot cell = 0; cell < kCells; ++cell) {
    for (std::size_t pair = 0; pair < slots.size() / 2; ++pair) {
      slots[pair] = slot_for({cell, slots[2 * pair], slots[2 * pair + 1]}, choices);
    }
    slots.resize(slots.size() / 2);
  }
  result = slots.front();
}

}  // namespace mizmaze
