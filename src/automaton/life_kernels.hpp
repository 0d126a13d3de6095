#pragma once

#include "automaton/stencil.hpp"
#include "mizmaze/rule.hpp"

namespace mizmaze {

/// Refuses a rule whose fields are out of range or contradict each other.
void check_rule(const Rule& rule);

/// The fastest kernel for a valid rule. It works on the planes of `Cells` with the rule's states.
/// If the rule's reach is 1, it steps blocks.
Stencil life_stencil(const Rule& rule);

/// Finishes a step of a rule with more than two states. The target's first plane says which cells
/// would be born or survive; all its planes then get the new states.
void apply_verdict(const Block& block, unsigned states);

}  // namespace mizmaze
