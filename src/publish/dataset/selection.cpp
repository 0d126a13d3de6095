#include <algorithm>
#include <cmath>
#include <cstring>
#include <numbers>
#include <unordered_set>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "maze/algorithms.hpp"
#include "maze/order.hpp"
#include "publish/dataset/batch.hpp"
#include "recipe/values.hpp"

namespace mizmaze {
namespace {

struct FingerprintHash {
  std::size_t operator()(const Fingerprint& fingerprint) const noexcept {
    std::size_t hash = 0;
    std::memcpy(&hash, fingerprint.data(), sizeof hash);
    return hash;
  }
};

/// By Kirchhoff's theorem, from the eigenvalues of the grid's Laplacian.
double count_perfect_mazes(Size size) {
  if (std::min(size.width, size.height) == 1) return 1;
  constexpr std::uint64_t kCellsOfCountlessMazes = 64;
  if (size.area() > kCellsOfCountlessMazes) return HUGE_VAL;
  double product = 1;
  for (std::uint32_t y = 0; y < size.height; ++y) {
    for (std::uint32_t x = y == 0 ? 1 : 0; x < size.width; ++x) {
      product *= 4 - 2 * std::cos(std::numbers::pi * x / size.width) -
                 2 * std::cos(std::numbers::pi * y / size.height);
    }
  }
  return std::round(product / static_cast<double>(size.area()));
}

void check_enough_exist(const DatasetPlan& plan) {
  const auto has_loops = [](const MazeOptions& generator) {
    return generator.braid > 0 || generator.rooms > 1 || percolates(generator);
  };
  if (plan.has_block_mazes || std::ranges::any_of(plan.generators, has_loops)) return;
  const bool is_binary_tree =
      plan.generators.size() == 1 && plan.generators.front().algorithm == Algorithm::BinaryTree;
  double most = 0;
  for (const Size size : plan.sizes) {
    most += is_binary_tree ? std::exp2((size.width - 1.0) * (size.height - 1.0))
                           : count_perfect_mazes(size);
  }
  if (static_cast<double>(plan.count) <= most) return;
  throw bad_input(
      "--unique cannot give {} mazes, since those of {}{} number only {}; lower --count, or "
      "raise --size",
      with_commas(plan.count),
      plan.sizes.size() > 1 ? "these sizes" : size_text(plan.frame) + " cells",
      is_binary_tree ? " by binary-tree" : "", with_commas(static_cast<std::uint64_t>(most)));
}

/// About this many items take a fraction of a second to make.
std::uint64_t items_in_a_moment(const DatasetPlan& plan) {
  constexpr std::uint64_t kCells = 1 << 21;
  constexpr std::uint64_t kTriesToOrder = 32;
  const std::uint64_t cells = std::max<std::uint64_t>(plan.cells(), 8);
  return std::max<std::uint64_t>(kCells / cells / (asks_anything(plan.order) ? kTriesToOrder : 1),
                                 64);
}

/// Collecting all of n equally likely mazes takes about ln n draws for each, which is under 20.
constexpr std::uint64_t kMostDrawsAFind = 40;

}  // namespace

struct DatasetSelection::Scan {
  std::unordered_set<Fingerprint, FingerprintHash> seen;
  std::vector<std::uint64_t> kept;
  std::uint64_t drawn = 0;
};

DatasetSelection::DatasetSelection(Dataset dataset)
    : dataset_(std::move(dataset)), scan_(std::make_unique<Scan>()) {
  if (dataset_.is_unique()) check_enough_exist(dataset_.plan());
}

DatasetSelection::DatasetSelection(DatasetSelection&& other) noexcept = default;
DatasetSelection& DatasetSelection::operator=(DatasetSelection&& other) noexcept = default;
DatasetSelection::~DatasetSelection() = default;

std::uint64_t DatasetSelection::lacking() const {
  return dataset_.is_unique() ? dataset_.count() - scan_->kept.size() : 0;
}

std::size_t DatasetSelection::scan_step() const {
  return static_cast<std::size_t>(items_in_a_moment(dataset_.plan()));
}

void DatasetSelection::find_all(const Context& context) {
  if (lacking() > 0) indices(dataset_.count() - 1, 1, 1, context);
}

void DatasetSelection::offer(std::span<const Fingerprint> fingerprints) {
  const std::uint64_t grace = items_in_a_moment(dataset_.plan());
  for (const Fingerprint& fingerprint : fingerprints) {
    if (lacking() == 0) break;
    if (scan_->drawn >= grace + kMostDrawsAFind * scan_->kept.size()) {
      throw no_answer(
          "--unique found only {} different mazes in {} tries, and --count asks for {}\n"
          "lower --count, raise --size, or use --algorithm wilson, which can make every maze",
          with_commas(scan_->kept.size()), with_commas(scan_->drawn),
          with_commas(dataset_.count()));
    }
    if (scan_->seen.insert(fingerprint).second) scan_->kept.push_back(scan_->drawn);
    ++scan_->drawn;
  }
  if (lacking() == 0) decltype(scan_->seen)().swap(scan_->seen);
}

std::vector<std::uint64_t> DatasetSelection::indices(std::uint64_t first, std::uint64_t count,
                                                     std::uint64_t step, const Context& context) {
  std::vector<std::uint64_t> chosen;
  for (std::uint64_t place = first; place < dataset_.count() && chosen.size() < count;
       place += step)
    chosen.push_back(place);
  if (!dataset_.is_unique() || chosen.empty()) return chosen;
  const std::uint64_t end = chosen.back() + 1;
  const std::vector<std::uint64_t>& kept = scan_->kept;
  while (kept.size() < end) {
    // Draw as many items as are still needed, and more once most of them are repeats.
    const std::uint64_t draws = std::min(end - scan_->kept.size() + (scan_->drawn - kept.size()),
                                         items_in_a_moment(dataset_.plan()));
    offer(dataset_.fingerprints(scan_->drawn, static_cast<std::size_t>(draws),
                                as_step_of(context, {"finding unique mazes", kept.size(), end})));
  }
  for (std::uint64_t& place : chosen) place = kept[static_cast<std::size_t>(place)];
  return chosen;
}

std::vector<std::uint64_t> DatasetSelection::indices_of_shard(std::uint64_t number,
                                                              const Context& context) {
  const std::uint64_t size = dataset_.plan().shard_size;
  return indices(std::min(number, dataset_.shard_count()) * size, size, 1, context);
}

}  // namespace mizmaze
