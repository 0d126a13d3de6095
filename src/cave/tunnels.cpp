// A tunnel must not look dug. It is carved with a width that swells and narrows, its sides are made
// ragged, and then the cave's own rule smooths it, so that it gets the same contours as the rest.
// Its spine is held open meanwhile, and floor that was there before never turns to rock.

#include "cave/tunnels.hpp"

#include "automaton/run_steps.hpp"
#include "base/random.hpp"
#include "cave/cave_kernels.hpp"
#include "cave/tunnel_routes.hpp"
#include "grid/smooth_noise.hpp"

namespace mizmaze {
namespace {

constexpr int kSmoothingSteps = 3;
/// No rock changes farther than this from a spine.
constexpr int kReach = 5;

class Excavation {
 public:
  Excavation(BitPlane& walls, const Terrain& terrain, Seed seed)
      : walls_(walls),
        terrain_(terrain),
        rough_seed_(derive_seed(seed, Purpose::Tunnels, 1)),
        girth_(derive_seed(seed, Purpose::Tunnels, 2), terrain.size, 7),
        held_open_(walls),
        loose_(terrain.size) {
    held_open_.invert();
  }

  void dig_around(CellPosition center) {
    // Squared distances, in tenths. The radius is between 1 and 3, and mostly near 1.7.
    const std::int32_t girth = girth_.at(center.x, center.y) * 100 / SmoothNoise::kRange;
    const std::int32_t radius = 10 + girth * girth / 125;
    for (int down = -kReach; down <= kReach; ++down) {
      for (int right = -kReach; right <= kReach; ++right) {
        const std::int32_t distance = 10 * (right * right + down * down);
        const auto cell = terrain_.beside(center, right, down);
        if (!cell || distance > 10 * kReach * kReach) continue;
        loose_.set(cell->x, cell->y);
        if (distance <= 10) held_open_.set(cell->x, cell->y);
        if (distance <= radius || (distance <= 2 * radius + 10 && crumbles(*cell)))
          walls_.set(cell->x, cell->y, false);
      }
    }
  }

  void smooth(const Context& context) {
    const Border border{.wrap = terrain_.wrap, .outside = true};
    for (int step = 0; step < kSmoothingSteps; ++step) {
      BitPlane next = walls_;
      run_steps({&next, 1}, border, cave_stencil({.r1 = 5}), 1, context);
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
  bool crumbles(CellPosition cell) const {
    return noise(row_key(rough_seed_, cell.y), cell.x) < kNoiseRange / 5 * 2;
  }

  BitPlane& walls_;
  const Terrain& terrain_;
  Seed rough_seed_;
  SmoothNoise girth_;
  BitPlane held_open_;
  /// Where the smoothing may work.
  BitPlane loose_;
};

}  // namespace

void join_by_tunnels(BitPlane& walls, const FloorRegions& regions, std::uint32_t least_chamber,
                     const Terrain& terrain, Seed seed, const Context& context) {
  std::vector<FloorRun> chambers;
  for (const FloorRun& run : regions.runs_outside(regions.largest(), walls)) {
    if (regions.sizes()[run.region] >= least_chamber) {
      chambers.push_back(run);
    } else {
      walls.set_run(run.begin, run.end, run.y);
    }
  }
  if (chambers.empty()) return;

  const std::vector<Tunnel> tunnels = route_tunnels(walls, chambers, terrain, seed, context);
  Excavation excavation(walls, terrain, seed);
  for (const Tunnel& tunnel : tunnels) {
    for (const CellPosition cell : tunnel) excavation.dig_around(cell);
  }
  excavation.smooth(context);
  // The ragged sides may have left a pocket.
  const FloorRegions joined(walls, terrain.wrap);
  joined.keep_only(joined.largest(), walls);
}

}  // namespace mizmaze
