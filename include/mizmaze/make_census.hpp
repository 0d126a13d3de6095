#pragma once

#include <cstdint>

#include "mizmaze/census.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/pattern.hpp"

namespace mizmaze {

struct CensusOptions {
  std::uint64_t soups = 1000;
  Seed seed = 0;
  /// Of two states and 3x3 cells, without B0, and the same when turned or mirrored.
  Rule rule;
  /// Censuses of different soups add up to that of them all.
  std::uint64_t first_soup = 0;
};

SoupCensus make_census(const CensusOptions& options, const Context& context = {});

/// One of its soups: 16x16 cells on the unbounded plane, each alive with a chance of one half.
Pattern census_soup(Seed seed, std::uint64_t number, const Rule& rule = {});

}  // namespace mizmaze
