#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "publish/dataset/plan.hpp"

// Which maze an item is, and which split it falls in. None of this may ever change.

namespace mizmaze {

struct DatasetItem {
  std::uint64_t index = 0;
  /// What `mizmaze maze --seed` takes to carve the same walls.
  Seed seed = 0;
  Maze maze;
};

/// Two mazes of one seed share most of their walls, even at another size or braid, and yet fall in
/// unrelated splits. So unless the dataset is paired, this mixes its seed with each option that
/// says what kind of maze an item is.
Seed root_seed_of(const DatasetPlan& plan);
Seed item_seed(const DatasetPlan& plan, std::uint64_t index, const Context& context);

/// The maze has no ends yet.
DatasetItem carve_item(const DatasetPlan& plan, std::uint64_t index, const Context& context);
void place_item_ends(const DatasetPlan& plan, DatasetItem& item, const Context& context);

/// Sets `bytes` to a [2, H, W] array: whether each cell is joined downward, and then rightward.
void write_connections(const Maze& maze, std::string& bytes);

Fingerprint fingerprint_of(const DatasetPlan& plan, std::string_view connections);
/// A place in `kSplitNames`.
std::size_t split_of(const DatasetPlan& plan, std::string_view connections);

}  // namespace mizmaze
