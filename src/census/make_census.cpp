#include "mizmaze/make_census.hpp"

#include <algorithm>
#include <limits>
#include <memory>
#include <unordered_map>

#include "automaton/life_kernels.hpp"
#include "automaton/objects/living.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "census/soup_runner.hpp"
#include "grid/window.hpp"

namespace mizmaze {
namespace {

struct ObjectTally {
  std::uint64_t count = 0;
  std::uint64_t first_soup = std::numeric_limits<std::uint64_t>::max();

  void add(ObjectTally other) {
    *this = {count + other.count, std::min(first_soup, other.first_soup)};
  }
};

using Tallies = std::unordered_map<std::string, ObjectTally>;

/// One thread's part of the work.
struct Counter {
  explicit Counter(const Rule& rule) : runner(rule) {}

  void count(Seed seed, std::uint64_t soup) {
    const auto ash = runner.ash_of(soup_rows(seed, soup));
    if (!ash) return unsettled.push_back(soup);
    for (const PlacedCluster& placed : *ash) {
      for (const FoundObject& object : placed.cluster->objects)
        tallies[object.apgcode].add({1, soup});
    }
  }

  /// Tries the same few soups for any seed, so that all parts of a census agree on the answer.
  void check_soups_settle(const Rule& rule) {
    constexpr std::uint64_t kTrials = 8;
    for (std::uint64_t soup = 0; soup < kTrials; ++soup) {
      if (runner.ash_of(soup_rows(0, soup))) return;
    }
    throw no_answer("soups do not settle under {}, so there is nothing to count", rule.to_string());
  }

  SoupRunner runner;
  Tallies tallies;
  std::vector<std::uint64_t> unsettled;
};

}  // namespace

SoupCensus make_census(const CensusOptions& options, const Context& context) {
  constexpr std::uint64_t kSoupsABatch = 64;
  check_rule(options.rule);
  if (!has_apgcodes(options.rule)) {
    throw bad_input(
        "--rule {}: a census takes a 3x3 rule of two states, without B0, that is the same when "
        "turned or mirrored",
        options.rule.to_string());
  }
  if (options.soups > limits::kSoups || options.first_soup > limits::kSoups)
    throw bad_input("--soups and --first-soup can each be at most {}", with_commas(limits::kSoups));
  const auto batches = static_cast<std::size_t>((options.soups + kSoupsABatch - 1) / kSoupsABatch);
  std::vector<std::unique_ptr<Counter>> counters(std::max(worker_count(context, batches), 1U));
  counters.front() = std::make_unique<Counter>(options.rule);
  counters.front()->check_soups_settle(options.rule);
  parallel_for(context, "counting", batches, [&](std::size_t batch, unsigned worker) {
    if (!counters[worker]) counters[worker] = std::make_unique<Counter>(options.rule);
    const std::uint64_t first = batch * kSoupsABatch;
    for (std::uint64_t soup = first; soup < std::min(first + kSoupsABatch, options.soups); ++soup)
      counters[worker]->count(options.seed, options.first_soup + soup);
  });

  SoupCensus census{options.rule, options.seed, options.first_soup, options.soups};
  Tallies all;
  for (const auto& counter : counters) {
    if (!counter) continue;
    for (const auto& [apgcode, tally] : counter->tallies) all[apgcode].add(tally);
    census.unsettled.insert(census.unsettled.end(), counter->unsettled.begin(),
                            counter->unsettled.end());
  }
  for (const auto& [apgcode, tally] : all)
    census.objects.push_back({apgcode, tally.count, tally.first_soup});
  sort_by_count(census.objects);
  std::ranges::sort(census.unsettled);
  return census;
}

Pattern census_soup(Seed seed, std::uint64_t number, const Rule& rule) {
  const SoupRows rows = soup_rows(seed, number);
  const Size size{rows.size(), rows.size()};
  Pattern soup{.cells = Cells(size, rule.states), .rule = rule, .corner = centered_corner(size)};
  for (std::uint32_t y = 0; y < size.height; ++y)
    soup.cells.planes().front().row(y).front() = rows[y];
  return soup;
}

}  // namespace mizmaze
