#pragma once

#include <optional>
#include <string>
#include <string_view>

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

/// `R5,C0,M1,S34..58,B34..45,NM` or `5,34,45,34,58`.
Rule read_larger_rule(std::string_view text);
std::optional<std::string> write_larger_rule(const Rule& rule);

}  // namespace mizmaze
