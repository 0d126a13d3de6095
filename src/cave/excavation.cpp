// A tunnel should look like the rest of the cave. It is carved with a width that swells and
// narrows, its sides are made ragged, and then the cave's own rule smooths it. Its *spine*, the
// line of cells along its middle, is held open meanwhile, and floor that was there before never
// turns to rock.

#include "cave/excavation.hpp"

#include <algorithm>

#include "automaton/run_steps.hpp"
#include "base/random.hpp"
#include "base/work.hpp"
#include "cave/cave_kernels.hpp"
#include "grid/smooth_noise.hpp"
#include "grid/wrap.hpp"

namespace mizmaze {
namespace {

constexpr int kSmoothingSteps = 3;
/// No rock changes farther than this from a spine.
constexpr int kReach = 5;

/// A copy of some rows of a map, from `first_row` on and across the seam if need be, to dig in.
/// Unless it is the whole map, each step of smoothing spoils one row at its top and its bottom.
class Excavation {
 public:
  Excavation(const BitPlane& walls, std::uint32_t first_row, std::uint32_t rows,
             const Terrain& terrain, Seed seed)
      : first_row_(first_row),
        terrain_(terrain),
        rough_seed_(derive_seed(seed, Purpose::Tunnels, 1)),
        girth_(derive_seed(seed, Purpose::Tunnels, 2), terrain.size, 7),
        walls_({walls.width(), rows}),
        loose_(walls_.size()) {
    for (std::uint32_t row = 0; row < rows; ++row) {
      std::ranges::copy(walls.row((first_row + row) % walls.height()), walls_.row(row).begin());
    }
    held_open_ = walls_;
    held_open_.invert();
  }

  std::span<const BitPlane::Word> map_row(std::uint32_t y) const { return walls_.row(row_of(y)); }

  void dig_around(CellPosition center) {
    // Squared distances, in tenths. The radius is between 1 and 3, and mostly near 1.7.
    const std::int32_t girth = girth_.at(center.x, center.y) * 100 / SmoothNoise::kRange;
    const std::int32_t radius = 10 + girth * girth / 125;
    for (int down = -kReach; down <= kReach; ++down) {
      for (int right = -kReach; right <= kReach; ++right) {
        const std::int32_t distance = 10 * (right * right + down * down);
        if (distance > 10 * kReach * kReach) continue;
        const auto cell = terrain_.beside(center, right, down);
        if (!cell) continue;
        const std::uint32_t row = row_of(cell->y);
        if (row >= walls_.height()) continue;
        loose_.set(cell->x, row);
        if (distance <= 10) held_open_.set(cell->x, row);
        if (distance <= radius || (distance <= 2 * radius + 10 && crumbles(*cell)))
          walls_.set(cell->x, row, false);
      }
    }
  }

  void smooth() {
    const bool is_cut_from_torus =
        terrain_.wrap == Wrap::Torus && walls_.height() < terrain_.size.height;
    const Border border{.wrap = is_cut_from_torus ? Wrap::Ring : terrain_.wrap, .outside = true};
    for (int step = 0; step < kSmoothingSteps; ++step) {
      BitPlane next = walls_;
      run_steps({&next, 1}, border, cave_stencil({.r1 = 5}), 1, {.threads = 1});
      for (std::uint32_t y = 0; y < next.height(); ++y) {
        for (std::size_t i = 0; i < next.words_per_row(); ++i) {
          const BitPlane::Word loose = loose_.row(y)[i];
          BitPlane::Word& word = walls_.row(y)[i];
          word = ((next.row(y)[i] & loose) | (word & ~loose)) & ~held_open_.row(y)[i];
        }
      }
    }
  }

 private:
  std::uint32_t row_of(std::uint32_t y) const {
    return y >= first_row_ ? y - first_row_ : y + terrain_.size.height - first_row_;
  }

  bool crumbles(CellPosition cell) const {
    return noise(row_key(rough_seed_, cell.y), cell.x) < kNoiseRange / 5 * 2;
  }

  std::uint32_t first_row_;
  const Terrain& terrain_;
  Seed rough_seed_;
  SmoothNoise girth_;
  BitPlane walls_;
  BitPlane held_open_;
  /// Where the smoothing may work.
  BitPlane loose_;
};

}  // namespace

// The last band takes the odd rows too.
BitPlane excavate(const BitPlane& walls, const std::vector<Tunnel>& tunnels, const Terrain& terrain,
                  Seed seed, const Context& context, std::uint32_t band_rows) {
  const std::uint32_t height = walls.height();
  const std::uint32_t bands = std::max(height / band_rows, 1U);
  const auto band_of = [&](std::uint32_t y) { return std::min(y % height / band_rows, bands - 1); };

  std::vector<std::vector<CellPosition>> spines(bands);
  for (const Tunnel& tunnel : tunnels) {
    for (const CellPosition cell : tunnel) {
      constexpr std::uint32_t kInfluence = kReach + kSmoothingSteps;
      const std::uint32_t upper = band_of(cell.y + height - kInfluence);
      const std::uint32_t lower = band_of(cell.y + kInfluence);
      spines[upper].push_back(cell);
      if (lower != upper) spines[lower].push_back(cell);
    }
  }

  BitPlane dug(walls.size(), context);
  parallel_for(context, "tunneling", bands, [&](std::size_t band, unsigned /*worker*/) {
    const bool is_last = band + 1 == bands;
    const bool has_seam = bands > 1 && joins_top_and_bottom(terrain.wrap);
    const auto top = static_cast<std::uint32_t>(band * band_rows);
    const std::uint32_t bottom = is_last ? height : top + band_rows;
    const std::uint32_t above = band > 0 || has_seam ? kSmoothingSteps : 0;
    const std::uint32_t below = !is_last || has_seam ? kSmoothingSteps : 0;
    Excavation excavation(walls, (top + height - above) % height, above + bottom - top + below,
                          terrain, seed);
    for (const CellPosition cell : spines[band]) excavation.dig_around(cell);
    excavation.smooth();
    for (std::uint32_t y = top; y < bottom; ++y)
      std::ranges::copy(excavation.map_row(y), dug.row(y).begin());
  });
  return dug;
}

}  // namespace mizmaze
