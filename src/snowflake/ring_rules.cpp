// Hao's and Packard's models, in which a cell's fate depends only on its ring of six neighbors.

#include <algorithm>

#include "base/random.hpp"
#include "snowflake/growth.hpp"

namespace mizmaze {
namespace {

constexpr std::array<unsigned, 13> kRingClasses{1, 3, 5, 7, 9, 11, 13, 15, 21, 23, 27, 31, 63};
constexpr HaoParameters kPackard{.freeze = {1}, .melt = {}};

/// Bit n says whether the event happens to a cell whose ring is n, when `draw` is drawn.
std::uint64_t rings_affected(const HaoParameters::Chances& chances, double draw) {
  std::uint64_t rings = 0;
  for (std::size_t i = 0; i < kRingClasses.size(); ++i) {
    if (draw >= chances[i]) continue;
    for (unsigned turn = 0; turn < 6; ++turn) {
      rings |= std::uint64_t{1} << ((kRingClasses[i] << turn | kRingClasses[i] >> (6 - turn)) & 63);
    }
  }
  return rings;
}

}  // namespace

Crystal grow_by_rings(const SnowflakeOptions& options, const Context& context) {
  const HaoParameters& rule = options.model == SnowflakeModel::Packard ? kPackard : options.hao;
  // The rings of neighbors 0b1011 and 0b1101 are mirror images. If their chances differ, the flake
  // keeps its six rotations but loses its mirror symmetry.
  const bool can_flip = rule.freeze[5] == rule.freeze[6] && rule.melt[5] == rule.melt[6];
  Growth growth(options, 1, can_flip);
  const HexField& field = growth.field;
  const HexField::Index line = field.stride();
  growth.freeze(field.at(0, 0));
  Random random(derive_seed(options.seed, Purpose::SnowRule));
  std::vector<std::uint32_t> before;
  while (growth.next_step(context)) {
    // One draw serves all cells, which keeps the symmetry.
    const double draw = static_cast<double>(random.next() >> 11) * 0x1p-53;
    const std::uint64_t freezing = rings_affected(rule.freeze, draw);
    const std::uint64_t melting = rings_affected(rule.melt, draw);
    before = growth.frozen_at;
    field.mirror(before);
    for (const HexField::Run run : field.runs()) {
      for (HexField::Index cell = run.begin; cell < run.end; ++cell) {
        unsigned ring = 0;
        for (const auto neighbor :
             {cell + line, cell + line + 1, cell + 1, cell - line, cell - line - 1, cell - 1}) {
          ring = 2 * ring + (before[neighbor] != 0 ? 1 : 0);
        }
        if (before[cell] == 0 && (freezing >> ring & 1) != 0) growth.freeze(cell);
        if (before[cell] != 0 && (melting >> ring & 1) != 0) growth.frozen_at[cell] = 0;
      }
    }
  }
  return growth.crystal(growth.ages());
}

}  // namespace mizmaze
