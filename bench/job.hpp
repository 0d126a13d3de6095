#pragma once

#include <algorithm>
#include <ctime>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

#include "mizmaze/context.hpp"
#include "mizmaze/geometry.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze::bench {

inline constexpr Seed kSeed = 1;

using Words = std::span<const std::string_view>;

/// Returns CPU seconds, and leaves inputs and results for the peers in the current folder.
struct Job {
  std::string_view name;
  double (*time)(Size size, Words options);
};

std::vector<Job> maze_jobs();
std::vector<Job> automaton_jobs();
std::vector<Job> cave_jobs();
std::vector<Job> picture_jobs();

inline Context one_thread() {
  return {.threads = 1};
}

/// The least CPU time of at least three runs, and of as many more as fit in a second.
template <typename Work>
double best_seconds(const Work& work) {
  double best = std::numeric_limits<double>::infinity();
  double total = 0;
  for (int run = 0; run < 3 || total < 1; ++run) {
    const std::clock_t start = std::clock();
    work();
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    best = std::min(best, seconds);
    total += seconds;
  }
  return best;
}

}  // namespace mizmaze::bench
