#pragma once

#include <array>
#include <optional>
#include <vector>

#include "automaton/objects/object_finder.hpp"
#include "census/dish.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

using SoupRows = std::array<Word, 16>;

SoupRows soup_rows(Seed seed, std::uint64_t number);

/// Runs soups until they settle. A soup counts as settled only once it is shown that each of its
/// parts repeats and that no ship will hit anything, so the moment of asking changes no count.
class SoupRunner {
 public:
  explicit SoupRunner(const Rule& rule);

  /// Empty if it keeps growing or changing.
  std::optional<std::vector<PlacedCluster>> ash_of(const SoupRows& soup);

 private:
  std::optional<std::vector<PlacedCluster>> if_settled(const LiveCells& cells);
  std::optional<std::vector<PlacedCluster>> run_on_plane(const LiveCells& cells);

  Rule rule_;
  Dish dish_;
  ObjectFinder finder_;
  std::vector<Dish::Changes> history_;
};

}  // namespace mizmaze
