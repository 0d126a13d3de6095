#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "publish/dataset/plan.hpp"

namespace mizmaze {

/// The plan's arrays, without items.
DatasetBatch empty_batch(const DatasetPlan& plan);

/// For each split, the batch that takes its items; null to leave them out.
using BatchTargets = std::array<DatasetBatch*, kSplitNames.size()>;

/// Makes items on all threads, and appends them in order.
void append_items(const DatasetPlan& plan, std::span<const std::uint64_t> indices,
                  const BatchTargets& targets, const Context& context);

std::vector<Fingerprint> make_fingerprints(const DatasetPlan& plan, std::uint64_t first,
                                           std::size_t count, const Context& context);

/// Reports `done` of `total` in place of whatever smaller work is going on.
Context as_step_of(const Context& context, Progress whole);

}  // namespace mizmaze
