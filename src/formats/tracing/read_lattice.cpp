#include <algorithm>
#include <numeric>
#include <utility>

#include "formats/tracing/attempt.hpp"
#include "formats/tracing/lattice_floor.hpp"
#include "formats/tracing/pieces.hpp"
#include "formats/tracing/straighten.hpp"

namespace mizmaze::tracing {
namespace {

constexpr double kLeastLatticeCells = 9;

/// Turns a lattice's floor into a maze, and judges it.
class LatticeReader {
 public:
  LatticeReader(const WallGroup& group, const LatticeInk& ink, const LatticeFloor& floor,
                const CellPlaces& all_cells)
      : group_(group), ink_(ink), floor_(floor), box_(floor.box) {
    const auto part = [](const std::vector<double>& lines, int from, int to) {
      return std::vector(lines.begin() + from / 2, lines.begin() + to / 2 + 1);
    };
    attempt_.is_lattice = true;
    attempt_.places = {part(all_cells.columns, box_.left, box_.right),
                       part(all_cells.rows, box_.top, box_.bottom), all_cells.to_picture};
    clues_.corridor_width = group.corridor_width;
  }

  std::optional<Attempt> read(bool has_thick_walls) && {
    read_cells();
    read_posts();
    for (const Pixel wall : floor_.doubtful_gaps) {
      const auto [one, other] = LatticeFloor::beside(wall);
      if (floor_.is_open(one)) attempt_.doubtful_gaps.push_back({id_of(one), id_of(other)});
    }
    doubt_doors_in_bites();
    attempt_.regions = floor_.regions.size() + floor_.dropped_regions.size();
    attempt_.doors = clues_.doors;
    attempt_.door_excess = gaps_ - std::min(gaps_, clues_.doors.size());
    attempt_.loops = passages_ + floor_.regions.size() - cells_ - attempt_.room_loops;
    if (!is_believable(has_thick_walls)) return std::nullopt;
    draw_blocks();
    build_bridges();
    find_ends(has_thick_walls);
    stop_at_marks();
    for (const Pixel wall : floor_.doubtful_walls) {
      // A perfect maze has no place for another gap, but one under a mark may be the true one.
      if (attempt_.is_perfect() && ink_.wall_cover(wall)) continue;
      const auto [one, other] = LatticeFloor::beside(wall);
      attempt_.doubtful_walls.push_back({id_of(one), id_of(other)});
    }
    return std::move(attempt_);
  }

 private:
  Pixel cell_of(Pixel block) const { return {(block.x - box_.left) / 2, (block.y - box_.top) / 2}; }
  CellId id_of(Pixel block) const { return attempt_.places.id_of(cell_of(block)); }

  std::optional<CellId> cell_under(const Blot& blot) const {
    // A dot with a piece of a line may be at either end of that, and not in its middle.
    const int length = blot.box.longer_side();
    if (!blot.is_floor && length > 2 * group_.corridor_width &&
        length > 2 * blot.box.shorter_side())
      return std::nullopt;
    const std::optional<Pixel> cell = attempt_.places.cell_at(blot.box.center());
    if (!cell || !floor_.is_open(*cell + *cell + Pixel{box_.left + 1, box_.top + 1}))
      return std::nullopt;
    return attempt_.places.id_of(*cell);
  }

  /// Whether it is centered where walls meet, within the outline.
  bool is_on_a_post(const Blot& blot) const {
    constexpr double kMostShareOfWayToMiddle = 0.35;
    const std::optional<Pixel> cell = attempt_.places.cell_at(blot.box.center());
    if (!cell || blot.is_faint) return false;
    const Point middle = attempt_.places.middle_of(*cell);
    constexpr std::array<Pixel, 4> kCorners{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    return std::ranges::any_of(kCorners, [&](Pixel corner) {
      const Pixel post = *cell + *cell + Pixel{box_.left + 1, box_.top + 1} + corner;
      const Point place = attempt_.places.middle_of(*cell, corner);
      const auto is_open = [&](Pixel step) { return floor_.is_open(post + step); };
      return box_.grown(-1).has(post) && !std::ranges::all_of(kRingSteps, is_open) &&
             length_of(blot.box.center() - place) <
                 kMostShareOfWayToMiddle * length_of(middle - place);
    });
  }

  /// With no door to the outside. One side may be broken up, as by a window's title.
  bool has_corridor_all_round() const {
    const auto open_blocks = [&](const PixelBox& side) {
      int open = 0;
      for_each_pixel(side, [&](Pixel block) { open += floor_.is_open(block) ? 1 : 0; });
      return open;
    };
    const auto is_open = [&](const PixelBox& side) {
      return open_blocks(side) == side.longer_side();
    };
    return std::ranges::count(sides_of(box_), 0, open_blocks) == 4 &&
           std::ranges::count_if(sides_of(box_.grown(-1)), is_open) >= 3;
  }

  void find_ends(bool has_thick_walls) {
    const auto is_walled_in = [&](const Blot& blot) {
      return has_thick_walls && is_on_a_post(blot);
    };
    add_marks(
        group_,
        [&](const Blot& blot) { return is_walled_in(blot) ? std::nullopt : cell_under(blot); },
        clues_);
    // Where there are loops, one of them may be round a single post by chance.
    if (attempt_.loops > 0 && attempt_.room_loops == 1) clues_.middle_room.reset();
    const bool is_ringed = has_corridor_all_round();
    attempt_.may_be_inside_out = is_ringed || std::ranges::any_of(group_.blots, is_walled_in);
    if (is_ringed) {
      // Letters may be a window's title. Solid cells may be the true floor, with the marks on it.
      clues_.signs.clear();
      clues_.doors.clear();
      if (cells_ < static_cast<std::size_t>(attempt_.places.width()) * attempt_.places.height())
        clues_.marks.clear();
    }
    attempt_.ends = ends_shown_by(std::move(clues_));
  }

  /// The gap beside a mark may be a wall that is faint or painted over, so no line leads through
  /// it.
  void stop_at_marks() {
    for (DoorClue& door : attempt_.doors) {
      const Point middle = attempt_.places.middle_of(attempt_.places.cell_of(door.cell));
      const auto is_in_cell = [&](const Blot& blot) {
        return 4 * length_of(blot.box.center() - middle) < group_.corridor_width && blot.is_solid();
      };
      if (std::ranges::any_of(group_.blots, is_in_cell)) door.place = middle;
    }
  }

  bool is_door(Pixel cell, Pixel side) const {
    return floor_.is_open(cell) && floor_.is_open(cell + side) &&
           !floor_.is_open(cell + side + side);
  }

  void read_side(Pixel cell, Pixel side) {
    const bool is_inner = floor_.is_open(cell + side + side);
    if (is_inner && side.x + side.y > 0) ++(floor_.is_open(cell + side) ? passages_ : inner_walls_);
    if (!is_inner) ++outline_;
    if (is_inner && side.x + side.y > 0 && !floor_.is_open(cell + side) &&
        ink_.is_aslant(cell + side))
      ++slanting_walls_;
    if (!is_door(cell, side)) return;
    ++gaps_;
    if (box_.has(cell + side + side) && floor_.blocks[cell + side + side] == LatticeFloor::kOutside)
      doors_in_bites_.push_back({id_of(cell), attempt_.places.middle_of(cell_of(cell), side)});
    const Pixel back = side.x == 0 ? Pixel{-1, 0} : Pixel{0, -1};
    const bool widens_one = floor_.is_open(cell + back) && is_door(cell + back + back, side);
    // A piece of the outline may be missing, and the true door be anywhere in so wide a gap.
    const Pixel second = cell + back + back + back + back;
    const bool is_too_wide = widens_one && is_door(second, side);
    if ((!widens_one || is_too_wide) &&
        (clues_.doors.empty() || clues_.doors.back().cell != id_of(cell)))
      clues_.doors.push_back({id_of(cell), attempt_.places.middle_of(cell_of(cell), side)});
  }

  void read_cells() {
    // Less ink in a cell's middle is a speck. Much more is a letter or a dot that touches a wall.
    constexpr double kLeastDoubtfulCover = 0.06;
    constexpr double kLeastSignCover = 0.3;
    for_each_block(box_, kCells, [&](Pixel cell) {
      if (!floor_.is_open(cell)) return;
      ++cells_;
      for (const Pixel side : kSideSteps) read_side(cell, side);
      const double cover = floor_.is_railed(cell) ? 0 : ink_.cover_of_middle(cell);
      if (cover > kLeastDoubtfulCover) attempt_.doubtful_cells.push_back(id_of(cell));
      if (cover > kLeastSignCover) {
        clues_.signs.push_back(
            {id_of(cell), attempt_.places.middle_of(cell_of(cell)), group_.corridor_width / 2});
      }
    });
  }

  /// Where a rectangle lacks a few cells at a door, a piece of its outline was missed, and the true
  /// door with it. A second door there keeps that one from being taken for an end.
  void doubt_doors_in_bites() {
    if (100 * cells_ <
        85 * static_cast<std::size_t>(attempt_.places.width()) * attempt_.places.height())
      return;
    clues_.doors.insert(clues_.doors.end(), doors_in_bites_.begin(), doors_in_bites_.end());
  }

  void read_posts() {
    BytePlane rooms(box_.width() / 2 + 1, box_.height() / 2 + 1);
    for_each_block(box_, kPosts, [&](Pixel post) {
      const auto is_open = [&](Pixel step) { return floor_.is_open(post + step); };
      if (std::ranges::all_of(kRingSteps, is_open)) {
        ++attempt_.room_loops;
        rooms[cell_of(post)] = 1;
      }
      const bool is_within_wall =
          (!is_open({0, -1}) && !is_open({0, 1})) || (!is_open({-1, 0}) && !is_open({1, 0}));
      if (is_within_wall && std::ranges::any_of(kRingSteps, is_open) && !ink_.has_post(post))
        ++leaking_posts_;
    });
    const Pieces found(rooms, Touching::ByCornersToo);
    if (found.list.size() != 1) return;
    const Point center = found.list.front().box.center();
    const bool is_central =
        length_of(center - rooms.box().center()) <= 0.5 + 0.12 * rooms.box().longer_side();
    const Pixel post = pixel_under(center);
    if (is_central && rooms[post] != 0) clues_.middle_room = attempt_.places.id_of(post);
  }

  /// The bars of a chart fit a lattice too, but one of a few long or unequal cells.
  bool has_even_cells() const {
    constexpr double kMostRatio = 2.5;
    const CellPlaces& places = attempt_.places;
    std::vector<double> sides;
    for_each_block(box_, kCells, [&](Pixel block) {
      const Pixel cell = cell_of(block);
      for (const Pixel side : kSideSteps)
        sides.push_back(length_of(places.middle_of(cell, side) - places.middle_of(cell)));
    });
    const auto [shortest, longest] = std::ranges::minmax(sides);
    return longest <= kMostRatio * shortest;
  }

  bool is_believable(bool has_thick_walls) const {
    const double main = floor_.regions.front();
    const double dropped =
        std::accumulate(floor_.dropped_regions.begin(), floor_.dropped_regions.end(), 0.0);
    const auto cells = static_cast<double>(cells_);
    const bool is_perfect = attempt_.is_perfect() && cells >= 25;
    const bool holds_together = (floor_.regions.size() <= 4 || main >= 0.75 * cells) &&
                                static_cast<double>(floor_.dropped_regions.size()) <= cells / 3 &&
                                dropped <= 2 * cells;
    const bool is_closed = attempt_.doors.size() <= 4
                               ? 4 * gaps_ <= outline_
                               : 2 * gaps_ < outline_ && attempt_.regions == 1 &&
                                     50 * (attempt_.loops + attempt_.room_loops) <= cells_;
    const bool fits =
        static_cast<double>(floor_.unclear_walls) <= (is_perfect ? 0.3 : 0.2) * cells &&
        (is_perfect || 7 * attempt_.doubtful_cells.size() <= cells_ + 14) &&
        leaking_posts_ <= (has_thick_walls ? 0 : cells_ / 25) &&
        5 * slanting_walls_ <= inner_walls_;
    // A few cells may fit by chance.
    const bool is_telling =
        cells >= 60 ||
        (floor_.unclear_walls + attempt_.doubtful_cells.size() <= 4 && attempt_.regions <= 2) ||
        is_perfect;
    return main >= kLeastLatticeCells && (cells >= 60 || has_even_cells()) &&
           10 * attempt_.room_loops <= 3 * cells_ && 7 * inner_walls_ >= passages_ &&
           holds_together && is_closed && fits && is_telling;
  }

  void draw_blocks() {
    attempt_.walls = BitPlane(
        {static_cast<std::uint32_t>(box_.width()), static_cast<std::uint32_t>(box_.height())});
    attempt_.walls.invert();
    for_each_block(box_, kCells, [&](Pixel cell) {
      if (!floor_.is_open(cell)) return;
      for (const Pixel step :
           {Pixel{}, kSideSteps[0], kSideSteps[1], kSideSteps[2], kSideSteps[3]}) {
        const Pixel block = cell + step;
        if (floor_.is_open(block))
          attempt_.walls.set(block.x - box_.left, block.y - box_.top, false);
      }
    });
  }

  /// So far each has counted as a crossing, which closes a loop or joins two regions.
  void build_bridges() {
    for (const auto& [cell, tunnel] : floor_.railed_cells) {
      const std::array mouths{tunnel, Pixel{-tunnel.x, -tunnel.y}};
      const auto leads_on = [&](Pixel mouth) { return floor_.is_open(cell + mouth + mouth); };
      if (tunnel == Pixel{} || !floor_.is_open(cell)) continue;
      for (const Pixel mouth : mouths)
        attempt_.walls.set(cell.x + mouth.x - box_.left, cell.y + mouth.y - box_.top);
      if (!std::ranges::all_of(mouths, leads_on)) continue;
      attempt_.bridges.push_back({id_of(cell), tunnel.x != 0});
      if (attempt_.loops > 0) {
        --attempt_.loops;
      } else {
        ++attempt_.regions;
      }
    }
  }

  const WallGroup& group_;
  const LatticeInk& ink_;
  const LatticeFloor& floor_;
  PixelBox box_;
  Attempt attempt_;
  EndClues clues_;
  std::vector<DoorClue> doors_in_bites_;
  std::size_t cells_ = 0;
  std::size_t passages_ = 0;
  std::size_t inner_walls_ = 0;
  std::size_t slanting_walls_ = 0;
  /// The sides of cells along the outline, and the open ones among them.
  std::size_t outline_ = 0;
  std::size_t gaps_ = 0;
  /// Gaps in a wall where the lattice has no place for one.
  std::size_t leaking_posts_ = 0;
};

MarkedBlocks blocks_under(const std::vector<Blot>& blots, const CellPlaces& cells) {
  MarkedBlocks marked;
  for (const Blot& blot : blots) {
    const std::optional<Pixel> cell = cells.cell_at(blot.box.center());
    if (!cell) continue;
    const Pixel block = *cell + *cell + kCells;
    marked.cells.push_back(block);
    const auto way_to = [&](Pixel side) {
      return length_of(cells.middle_of(*cell, side) - blot.box.center());
    };
    const Pixel nearest = std::ranges::min(kSideSteps, {}, way_to);
    if (way_to(nearest) < way_to({})) marked.walls.push_back(block + nearest);
  }
  return marked;
}

struct Fit {
  Outcome outcome;
  /// The walls that were unclear and the cells with ink in them, for each cell.
  double misfit = 0;
};

Fit fit_lattice(const WallGroup& group, const BytePlane& pixels, const Homography& to_group,
                Spacing spacing) {
  const auto columns = find_lattice_lines(pixels, Axis::Across, group.corridor_width, spacing);
  const auto rows = find_lattice_lines(pixels, Axis::Down, group.corridor_width, spacing);
  if (!columns || !rows) return {};
  const CellPlaces cells{columns->places, rows->places, to_group};
  const MarkedBlocks marked = blocks_under(group.blots, cells);
  const LatticeInk ink(pixels, *columns, *rows);
  const LatticeFloor floor = find_lattice_floor(ink, {columns->cells(), rows->cells()}, marked);
  if (floor.regions.empty()) return {};
  const double all = std::accumulate(floor.regions.begin(), floor.regions.end(), 0.0);
  const double unclear = static_cast<double>(floor.unclear_walls) / all;
  if (floor.is_outlined)
    return {{.obstacle = unclear < 0.1 ? Obstacle::Outlined : Obstacle::NoMaze}};
  const bool has_thick_walls = 2 * columns->thickness > columns->corridor_width;
  Fit fit{{LatticeReader(group, ink, floor, cells).read(has_thick_walls)}, unclear};
  if (fit.outcome.attempt)
    fit.misfit += static_cast<double>(fit.outcome.attempt->doubtful_cells.size()) / all;
  return fit;
}

}  // namespace

Outcome read_lattice(const WallGroup& group) {
  constexpr double kCleanMisfit = 0.01;
  Fit best;
  const auto try_view = [&](const BytePlane& pixels, const Homography& to_group) {
    for (const Spacing spacing : {Spacing::Commonest, Spacing::Finest}) {
      Fit fit = fit_lattice(group, pixels, to_group, spacing);
      fit.outcome.obstacle = std::max(fit.outcome.obstacle, best.outcome.obstacle);
      const bool fits = fit.outcome.attempt.has_value();
      if (!best.outcome.attempt || (fits && fit.misfit < best.misfit)) best = std::move(fit);
      if (fits) return best.misfit <= kCleanMisfit;
    }
    return false;
  };
  if (!try_view(group.pixels, {})) {
    if (const std::optional<Straightened> view = straighten(group))
      try_view(view->pixels, view->to_group);
  }
  return std::move(best.outcome);
}

}  // namespace mizmaze::tracing
