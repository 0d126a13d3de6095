#include "base/work.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

#include "mizmaze/error.hpp"

namespace mizmaze {
namespace {

void deliver(const Context& context, const Remark& remark) {
  if (context.note) context.note(remark.message.text());
  if (context.on_remark) context.on_remark(remark);
}

}  // namespace

void report(const Context& context, std::string_view task, std::uint64_t done,
            std::uint64_t total) {
  if (context.poll && !context.poll({task, done, total})) throw Error(Fault::Canceled, "canceled");
}

void remark(const Context& context, const Message& message) {
  deliver(context, {message});
}

void remark_on_result(const Context& context, const Message& message) {
  deliver(context, {message, true});
}

unsigned worker_count(const Context& context, std::size_t items) {
  if (items <= 1) return 1;
  static const unsigned cores = std::max(1U, std::thread::hardware_concurrency());
  const unsigned wanted = context.threads == 0 ? cores : context.threads;
  return static_cast<unsigned>(std::min<std::size_t>(wanted, items));
}

void parallel_for(const Context& context, std::string_view task, std::size_t items,
                  const std::function<void(std::size_t item, unsigned worker)>& body) {
  const unsigned workers = worker_count(context, items);
  std::atomic<std::size_t> next_item = 0;
  std::vector<std::exception_ptr> failures(workers);

  const auto work = [&](unsigned worker) {
    try {
      for (std::size_t item = next_item++; item < items; item = next_item++) {
        if (worker == 0 && !task.empty()) report(context, task, item, items);
        body(item, worker);
      }
    } catch (...) {
      failures[worker] = std::current_exception();
      next_item = items;
    }
  };

  // Not std::jthread, which libc++ lacks. Nothing can throw between here and the joins.
  std::vector<std::thread> threads;
  for (unsigned worker = 1; worker < workers; ++worker) {
    try {
      threads.emplace_back(work, worker);
    } catch (const std::exception&) {
      break;  // The system has no more threads; those we have share the items.
    }
  }
  work(0);
  for (std::thread& thread : threads) thread.join();
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace mizmaze
