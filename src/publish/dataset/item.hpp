#pragma once

#include <cstddef>
#include <cstdint>

#include "publish/dataset/connections.hpp"
#include "publish/dataset/plan.hpp"

// Which maze an item is, and which split it falls in. None of this may ever change.

namespace mizmaze {

/// What an item is made from.
struct ItemOrigin {
  /// What `mizmaze maze --seed` takes to carve the same walls.
  Seed seed = 0;
  Size size;
  /// A place in the plan's generators.
  std::uint32_t generator = 0;
};

/// Two mazes of one seed share most of their walls, even at another size or braid, and yet fall in
/// unrelated splits. So unless the dataset is paired, this mixes its seed with each option that
/// says what kind of maze an item is.
Seed root_seed_of(const DatasetPlan& plan);
/// Every item has a seed of its own, so a mix holds no such twins either.
ItemOrigin origin_of(const DatasetPlan& plan, std::uint64_t index, const Context& context);

/// Only a block maze has its ends yet.
Maze carve_item(const DatasetPlan& plan, const ItemOrigin& origin, const Context& context);
void place_item_ends(const DatasetPlan& plan, const ItemOrigin& origin, Maze& maze,
                     const Context& context);

Fingerprint fingerprint_of(const DatasetPlan& plan, const Connections& connections);
/// A place in `kSplitNames`.
std::size_t split_of(const DatasetPlan& plan, const Connections& connections);

}  // namespace mizmaze
