#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>

#include "mizmaze/context.hpp"

// Threads, progress and cancellation.

namespace mizmaze {

/// Reports progress, and throws if the caller wants to stop. Only for the calling thread.
void report(const Context& context, std::string_view task, std::uint64_t done, std::uint64_t total);

void remark(const Context& context, std::string_view message);

/// How many threads `parallel_for` uses at most for this many items.
unsigned worker_count(const Context& context, std::size_t items);

/// Calls `body(item, worker)` for every item below `items`, in any order. `worker` is below
/// `worker_count`, and picks per-thread scratch space. The calling thread works too, and reports
/// progress unless `task` is empty. The first exception stops the rest and is thrown here.
void parallel_for(const Context& context, std::string_view task, std::size_t items,
                  const std::function<void(std::size_t item, unsigned worker)>& body);

}  // namespace mizmaze
