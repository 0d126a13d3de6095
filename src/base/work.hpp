#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>

#include "base/errors.hpp"
#include "mizmaze/context.hpp"

// Threads, progress and cancellation.

namespace mizmaze {

/// Reports progress, and throws if the caller wants to stop. Only for the calling thread.
void report(const Context& context, std::string_view task, std::uint64_t done, std::uint64_t total);

/// Tells the user of something that they may not expect.
void remark(const Context& context, const Message& message);

template <typename First, typename... Rest>
void remark(const Context& context, fmt::format_string<const First&, const Rest&...> format,
            const First& first, const Rest&... rest) {
  remark(context, compose<First, Rest...>(format, first, rest...));
}

/// Tells the user of something that the result holds too, so a binding need not warn of it.
void remark_on_result(const Context& context, const Message& message);

inline bool hears_remarks(const Context& context) {
  return context.note || context.on_remark;
}

/// Reports now and then from a loop whose steps are too small to report each.
class Pace {
 public:
  Pace(const Context& context, std::string_view task, std::uint64_t total)
      : context_(context), task_(task), total_(total) {}

  void tick() {
    if (++done_ % kTicksBetweenReports == 0) report(context_, task_, done_, total_);
  }

 private:
  static constexpr std::uint64_t kTicksBetweenReports = 1 << 14;

  const Context& context_;
  std::string_view task_;
  std::uint64_t total_;
  std::uint64_t done_ = 0;
};

/// How many threads `parallel_for` uses at most for this many items.
unsigned worker_count(const Context& context, std::size_t items);

/// Calls `body(item, worker)` for every item below `items`, in any order. `worker` is below
/// `worker_count`, and picks per-thread scratch space. The calling thread works too, and reports
/// progress unless `task` is empty. The first exception stops the rest and is thrown here.
void parallel_for(const Context& context, std::string_view task, std::size_t items,
                  const std::function<void(std::size_t item, unsigned worker)>& body);

}  // namespace mizmaze
