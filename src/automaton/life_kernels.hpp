#pragma once

#include "automaton/stencil.hpp"
#include "mizmaze/rule.hpp"

namespace mizmaze {

/// Refuses a rule whose fields are out of range or contradict each other.
void check_rule(const Rule& rule);

/// The fastest kernel for a valid rule. It works on the planes of `Cells` with the rule's states.
/// If the rule `is_three_by_three`, it steps blocks. Margolus rules have `margolus_stencil`.
Stencil life_stencil(const Rule& rule);

/// For one bit plane.
Stencil two_state_stencil(const Rule::Table& table);

void run_wireworld(const Column& column);

/// Finishes a step of a rule with more than two states. The target's first plane says which cells
/// would be born or survive; all its planes then get the new states.
void apply_verdict(const Block& block, unsigned states);

}  // namespace mizmaze
