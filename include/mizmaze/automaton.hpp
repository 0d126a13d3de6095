#pragma once

#include <cstdint>

#include "mizmaze/context.hpp"
#include "mizmaze/geometry.hpp"
#include "mizmaze/pattern.hpp"
#include "mizmaze/rule.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

struct SoupOptions {
  Size size{78, 40};
  Seed seed = 0;
  /// The percentage of cells that start alive.
  double fill = 50;
  Rule rule;
  Wrap wrap = Wrap::Torus;
};

/// Random live cells, at generation 0.
Pattern make_soup(const SoupOptions& options, const Context& context = {});

/// Runs a pattern for `steps` generations. The result's cells have as many states as its rule.
Pattern advance(Pattern pattern, std::uint64_t steps, const Context& context = {});

/// Like `advance`, and also works out `Pattern::ages`, going on from those that it has.
Pattern advance_with_ages(Pattern pattern, std::uint64_t steps, const Context& context = {});

}  // namespace mizmaze
