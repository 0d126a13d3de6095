#include "cave/side_on/side_on.hpp"

#include <tuple>

#include "analysis/jumper.hpp"
#include "analysis/side_level.hpp"
#include "base/errors.hpp"
#include "mizmaze/level.hpp"
#include "mizmaze/solve.hpp"

namespace mizmaze {
namespace {

CellId lowest_ledge(const Jumper& jumper) {
  for (CellId cell = jumper.cell_count(); cell-- > 0;) {
    if (jumper.is_mid_ledge(jumper.place_of(cell))) return cell;
  }
  throw no_answer("--side-on: the cave has no level ground of 3 cells; use a larger map");
}

}  // namespace

BitPlane stretched(const BitPlane& narrow, std::uint32_t width) {
  BitPlane walls({width, narrow.height()});
  for (std::uint32_t y = 0; y < walls.height(); ++y) {
    for (std::uint32_t x = 0; x < width; ++x) walls.set(x, y, narrow.get(x / 2, y));
  }
  return walls;
}

void make_side_on(Cave& cave, const SideOnOptions& options, Seed seed, const Context& context) {
  cave.side_view = SideView{options.jump, BitPlane(cave.size()), BitPlane(cave.size())};
  build_aids(cave, lowest_ledge(Jumper(cave)), options.aids, seed, context);
  prune_aids(cave, context);
  cave.ends = find_level(cave, {}, context).ends;
}

void check_can_be_played(const Cave& cave, const Context& context) {
  if (!cave.ends.start) return;
  std::ignore = solve(cave, context);
  if (count_traps(cave, *cave.ends.start, context) > 0)
    throw no_answer("--ends: no jump leads back to that start; choose one on wider ground");
}

}  // namespace mizmaze
