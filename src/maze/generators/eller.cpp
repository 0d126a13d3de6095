// Keep only one row, and which of its cells are joined through the rows above. Join neighbors that
// are apart by chance; then carve south by chance, but at least once from every set.

#include "mizmaze/eller.hpp"

#include <algorithm>
#include <bit>

#include "base/disjoint_sets.hpp"
#include "base/limits.hpp"
#include "maze/generators/generators.hpp"

namespace mizmaze {
namespace {

/// Calls `visit(x)` for each set bit of a row, from the left.
template <typename Visit>
void for_each_bit(std::span<const BitPlane::Word> row, Visit&& visit) {
  for (std::uint32_t i = 0; i < row.size(); ++i) {
    for (BitPlane::Word bits = row[i]; bits != 0; bits &= bits - 1) {
      visit(i * BitPlane::kWordBits + std::countr_zero(bits));
    }
  }
}

}  // namespace

class EllerRows::State {
 public:
  explicit State(const EllerOptions& options)
      : width_(limits::checked_size(options.width, 1).width),
        seed_(derive_seed(options.seed, Purpose::Carving)),
        bias_(options.bias),
        is_ring_(options.wrap == Wrap::Ring),
        passages_({width_, 2}),
        sets_(width_),
        set_of_(width_),
        lowest_draw_(width_),
        first_below_(width_) {
    if (options.wrap != Wrap::None && !is_ring_) {
      throw bad_input("Eller's rows never return to the top; use --wrap none or ring");
    }
  }

  const BitPlane& next(bool is_last) {
    if (is_finished_) throw bad_input("Eller's maze has had its last row");
    is_finished_ = is_last;
    for (const std::uint32_t side : {kEastEdge, kSouthEdge})
      std::ranges::fill(passages_.row(side), 0);
    carve_east(is_last);
    if (!is_last) carve_south();
    ++y_;
    return passages_;
  }

 private:
  void carve_east(bool is_last) {
    const std::uint64_t key = row_key(seed_, 2 * y_ + kEastEdge);
    const std::uint32_t edges = is_ring_ ? width_ : width_ - 1;
    const std::uint32_t threshold =
        is_last ? kNoiseRange : Bias::noise_threshold(bias_.horizontal());
    for (std::uint32_t x = 0; x < edges; ++x)
      passages_.set(x, kEastEdge, noise(key, x) < threshold);
    for_each_bit(passages_.row(kEastEdge), [&](std::uint32_t x) {
      passages_.set(x, kEastEdge, sets_.join(x, x + 1 == width_ ? 0 : x + 1));
    });
  }

  /// The cell that a set is sure to carve from is the one with its lowest draw.
  void carve_south() {
    const std::uint64_t key = row_key(seed_, 2 * y_ + kSouthEdge);
    const std::uint32_t threshold = Bias::noise_threshold(bias_.vertical());
    std::ranges::fill(lowest_draw_, kNoiseRange);
    for (std::uint32_t x = 0; x < width_; ++x) {
      set_of_[x] = sets_.find(x);
      lowest_draw_[set_of_[x]] = std::min(lowest_draw_[set_of_[x]], noise(key, x));
    }
    for (std::uint32_t x = 0; x < width_; ++x) {
      passages_.set(x, kSouthEdge, noise(key, x) <= std::max(threshold, lowest_draw_[set_of_[x]]));
    }

    sets_.reset(width_);
    std::ranges::fill(first_below_, width_);
    for_each_bit(passages_.row(kSouthEdge), [&](std::uint32_t x) {
      std::uint32_t& first = first_below_[set_of_[x]];
      first = std::min(first, x);
      sets_.attach(first, x);
    });
  }

  std::uint32_t width_;
  Seed seed_;
  Bias bias_;
  bool is_ring_;
  bool is_finished_ = false;
  std::uint64_t y_ = 0;
  BitPlane passages_;
  DisjointSets sets_;
  std::vector<std::uint32_t> set_of_;
  /// Both have an entry for each set of joined cells.
  std::vector<std::uint32_t> lowest_draw_;
  std::vector<std::uint32_t> first_below_;
};

EllerRows::EllerRows(const EllerOptions& options) : state_(std::make_unique<State>(options)) {}

EllerRows::~EllerRows() = default;

const BitPlane& EllerRows::next(bool is_last) {
  return state_->next(is_last);
}

void carve_eller(const MazeOptions& options, Carver& carver) {
  const Grid& grid = carver.grid();
  EllerRows rows({grid.width(), options.seed, options.bias, grid.wrap()});
  for (std::uint32_t y = 0; y < grid.height(); ++y) {
    const BitPlane& row = rows.next(y + 1 == grid.height());
    for (const std::uint32_t side : {kEastEdge, kSouthEdge}) {
      for_each_bit(row.row(side),
                   [&](std::uint32_t x) { carver.open(lattice_edge(grid, x, y, side)); });
    }
  }
}

}  // namespace mizmaze
