#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "mizmaze/message.hpp"
#include "mizmaze/rule.hpp"

// A reader and a writer for each way to spell a rule. Readers take trimmed text, and their errors
// leave it to the caller to quote it. Writers give nothing for a rule that they cannot express.

namespace mizmaze {

/// The number of states at the end of a Generations rule.
unsigned read_states(std::string_view digits);

/// `B3/S23`, `345/2/4`, `B2/S34H`, `B2-a/S12`.
Rule read_counts_rule(std::string_view text);
std::optional<std::string> write_counts_rule(const Rule& rule);

/// What follows `MAP`.
Rule read_map_rule(std::string_view text);
std::string write_map_rule(const Rule& rule);

/// What follows `W`.
Rule read_wolfram_rule(std::string_view digits);
std::optional<std::string> write_wolfram_rule(const Rule& rule);

/// `R5,C2,S33-57,B34-45`, `R5,C0,M1,S34..58,B34..45,NM` or `5,34,45,34,58`.
Rule read_larger_rule(std::string_view text);
std::optional<std::string> write_larger_rule(const Rule& rule);

/// `M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15`, or MCell's `MS,D0;8;4;...`.
Rule read_margolus_rule(std::string_view text);

/// `Langtons-Ant`, `LangtonsAnt_LLRR`, `Turmite_181181121010`, `{{{1,8,1},{1,8,1}},...}` or
/// `AbsoluteTurmite_0N21S10E00S01W11N2`; nothing if the text starts like none of them.
std::optional<Rule> read_turmite_rule(std::string_view text);

/// These add states that mark cells to a rule of two states.
Rule with_history(const Rule& base);
Rule with_super_states(const Rule& base);

/// The rule that is built in under this spelling or name; nothing if it is in no notation.
std::optional<Rule> built_in_rule(std::string_view text);
/// The end of an error about a name that is not built in.
Message advice_on_rule_name(std::string_view name);

}  // namespace mizmaze
