#include "formats/tracing/tile_board.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "formats/tracing/filters.hpp"
#include "formats/tracing/pieces.hpp"

namespace mizmaze::tracing {
namespace {

constexpr int kLeastBoardSide = 5;

/// Which corridors a board is grown from. A window's title may pass for some, but is joined to
/// none.
enum class Corridors : std::uint8_t { AllNearby, OnlyJoined };

/// The box's outermost line of tiles on that side.
PixelBox line_at(PixelBox box, Pixel side) {
  if (side.x < 0) box.right = box.left + 1;
  if (side.x > 0) box.left = box.right - 1;
  if (side.y < 0) box.bottom = box.top + 1;
  if (side.y > 0) box.top = box.bottom - 1;
  return box;
}

PixelBox grown_at(const PixelBox& box, Pixel side, int by) {
  return {box.left - (side.x < 0 ? by : 0), box.top - (side.y < 0 ? by : 0),
          box.right + (side.x > 0 ? by : 0), box.bottom + (side.y > 0 ? by : 0)};
}

template <typename Test>
int count_tiles(const PixelBox& box, const Test& test) {
  int count = 0;
  for_each_pixel(box, [&](Pixel tile) { count += test(tile) ? 1 : 0; });
  return count;
}

class BoardFinder {
 public:
  BoardFinder(const Tiles& tiles, std::uint8_t wall_kind, Corridors which)
      : tiles_(tiles), wall_kind_(wall_kind), core_(box_of_corridors(which)) {}

  bool has_clean_corridors() {
    constexpr double kLeastFlatShare = 0.9;
    const int flat = count_tiles(core_, [&](Pixel tile) {
      const std::uint8_t kind = tiles_.kinds[tile];
      return kind != Tiles::kOther && tiles_.share_of(tile, kind) >= kLeastFlatShare;
    });
    // In a block form, a quarter of the tiles are narrow and half are wall.
    const bool is_dense =
        6 * count_tiles(core_, [&](Pixel tile) { return is_narrow(tile); }) >= core_.area() &&
        4 * walls_in(core_) >= core_.area();
    return core_.shorter_side() >= kLeastBoardSide && is_dense && 4 * flat >= 3 * core_.area() &&
           has_plain_floor(core_) && seams_are_alike();
  }

  std::optional<TileBoard> find() {
    if (core_.shorter_side() < kLeastBoardSide - 2 || !seams_are_alike()) return std::nullopt;
    const std::optional<PixelBox> outlined = within_outline();
    const std::optional<PixelBox> box = outlined ? outlined : within_frame();
    if (!box || box->shorter_side() < kLeastBoardSide) return std::nullopt;
    TileBoard board{*box, wall_kind_, outlined.has_value()};
    if (has_corridor_all_round(board) || !holds_together(board) || has_marks_on_walls(*box))
      return std::nullopt;
    if (!has_corridors_both_ways(*box) || !has_plain_floor(*box)) return std::nullopt;
    board.narrow_share = count_tiles(*box, [&](Pixel tile) { return is_narrow(tile); }) /
                         (box->area() - walls_in(*box));
    return board;
  }

 private:
  bool is_wall(Pixel tile) const {
    return tiles_.kinds.has(tile) && tiles_.kinds[tile] == wall_kind_;
  }
  bool is_floor(Pixel tile) const { return tiles_.kinds.has(tile) && !is_wall(tile); }
  int walls_in(const PixelBox& box) const {
    return count_tiles(box, [&](Pixel tile) { return is_wall(tile); });
  }

  bool is_narrow_across(Pixel tile, Pixel way) const {
    return is_floor(tile) && is_wall(tile + way) && is_wall({tile.x - way.x, tile.y - way.y});
  }
  bool is_narrow(Pixel tile) const {
    return is_narrow_across(tile, {1, 0}) || is_narrow_across(tile, {0, 1});
  }

  /// If not, the true tiles are twice as long one way.
  bool has_corridors_both_ways(const PixelBox& box) const {
    const int upright =
        count_tiles(box, [&](Pixel tile) { return is_narrow_across(tile, {1, 0}); });
    const int level = count_tiles(box, [&](Pixel tile) { return is_narrow_across(tile, {0, 1}); });
    return 12 * std::min(upright, level) >= std::max(upright, level);
  }

  void keep_main_region(BytePlane& narrow) const {
    const Pieces regions(
        pixels_where(tiles_.kinds, [&](std::uint8_t kind) { return kind != wall_kind_; }),
        Touching::BySides);
    std::vector<int> counts(regions.list.size());
    regions.for_each([&](Pixel tile, std::uint32_t region) { counts[region] += narrow[tile]; });
    const auto main = std::ranges::max_element(counts) - counts.begin();
    regions.for_each([&](Pixel tile, std::uint32_t region) {
      if (std::cmp_not_equal(region, main)) narrow[tile] = 0;
    });
  }

  /// Neither a page nor a solid frame has corridors.
  PixelBox box_of_corridors(Corridors which) const {
    constexpr int kReach = 2;
    constexpr int kLeastCorridors = 6;
    BytePlane narrow(tiles_.kinds.width, tiles_.kinds.height);
    for_each_pixel(narrow.box(), [&](Pixel tile) {
      narrow[tile] = is_narrow(tile) && !tiles_.is_mixed(tile) ? 1 : 0;
    });
    if (which == Corridors::OnlyJoined) keep_main_region(narrow);
    const Pieces crowds(local_maximum(narrow, kReach), Touching::ByCornersToo);
    if (crowds.list.empty()) return {};
    const std::uint32_t largest = crowds.largest();
    PixelBox box;
    int own = 0;
    int others = 0;
    crowds.for_each([&](Pixel tile, std::uint32_t crowd) {
      if (narrow[tile] == 0) return;
      ++(crowd == largest ? own : others);
      if (crowd == largest) box.include(tile);
    });
    // So many elsewhere may be a second maze.
    return own >= kLeastCorridors && 4 * others < own ? box : PixelBox{};
  }

  /// Tiles of floor have grid lines between all of them, or none. Other lines are thin walls.
  bool seams_are_alike() {
    constexpr double kMostOddShare = 0.03;
    // A gray line may fade beside some colors, or when the picture is reduced.
    constexpr double kLeastLinedShare = 0.85;
    double all = 0;
    double lined = 0;
    for_each_pixel(core_, [&](Pixel tile) {
      for (const Pixel side : {Pixel{1, 0}, Pixel{0, 1}}) {
        if (!core_.has(tile + side) || is_wall(tile) || is_wall(tile + side)) continue;
        if (tiles_.kinds[tile] == Tiles::kOther || tiles_.kinds[tile + side] == Tiles::kOther)
          continue;
        ++all;
        lined += tiles_.has_seam(tile, side) ? 1 : 0;
      }
    });
    has_grid_lines_ = lined > kLeastLinedShare * all;
    return has_grid_lines_ || lined <= kMostOddShare * all;
  }

  bool is_outline(const PixelBox& line) const {
    constexpr int kTilesForEachMoreDoor = 12;
    return line.longer_side() - walls_in(line) <= 2 + line.longer_side() / kTilesForEachMoreDoor &&
           2 * walls_in(line) > line.longer_side();
  }

  /// Corridors reach into the outline only where it has a door.
  std::optional<PixelBox> within_outline() const {
    PixelBox box = core_;
    for (const Pixel side : kSideSteps) {
      if (has_false_corridor(box, side)) box = grown_at(box, side, -1);
    }
    const PixelBox corridors = box;
    for (const Pixel side : kSideSteps) {
      if (!is_outline(line_at(corridors, side))) box = grown_at(box, side, 1);
    }
    const auto is_closed = [&](Pixel side) {
      const PixelBox line = line_at(box, side);
      return is_outline(line) && !line.overlap(tiles_.kinds.box()).is_empty();
    };
    return std::ranges::all_of(kSideSteps, is_closed) ? std::optional(box) : std::nullopt;
  }

  /// A title bar is like a corridor, and so is the space before a plot's color bar. But no door
  /// leads to it, or it runs on past the outline at both ends.
  bool has_false_corridor(const PixelBox& box, Pixel side) const {
    const PixelBox rest = grown_at(box, side, -1);
    const auto is_closed = [&](Pixel way) { return is_outline(line_at(rest, way)); };
    const PixelBox behind = line_at(rest, side);
    return walls_in(line_at(box, side)) == 0 &&
           (walls_in(behind) == behind.longer_side() ||
            (is_closed(side) && is_closed({side.y, side.x}) && is_closed({-side.y, -side.x})));
  }

  /// Whether the next tile on that side is floor of the same board.
  bool floor_goes_on(Pixel tile, Pixel side) const {
    constexpr int kMostDifference = 30;
    constexpr int kMostTilesOfAMark = 2;
    const Pixel next = tile + side;
    if (!is_floor(tile) || !is_floor(next)) return false;
    const auto is_lined = [&](Pixel way) {
      return !is_floor(next + way) || tiles_.kinds[next + way] != tiles_.kinds[next] ||
             tiles_.has_seam(next, way);
    };
    if (has_grid_lines_ ? !std::ranges::all_of(kSideSteps, is_lined) : tiles_.has_seam(tile, side))
      return false;
    const auto is_alike = [&](Pixel other) {
      return distance_between(tiles_.shades[other], tiles_.shades[next]) <= kMostDifference;
    };
    // A title bar may be nearly as white as the floor.
    if (tiles_.kinds[next] != Tiles::kOther)
      return 2 * distance_between(tiles_.shades[next], tiles_.main_shades[1 - wall_kind_]) <=
             kMostDifference;
    return count_tiles(core_, is_alike) > 0 ||
           count_tiles(tiles_.kinds.box(), is_alike) <= kMostTilesOfAMark;
  }

  /// A map without an outline ends at its axes, its window or its last grid line.
  std::optional<PixelBox> within_frame() const {
    constexpr double kMostTiles = 100 * 100;
    if (core_.area() > kMostTiles) return std::nullopt;
    PixelBox box = core_;
    for (double area = 0; area != box.area();) {
      area = box.area();
      for (const Pixel side : kSideSteps) {
        const PixelBox line = line_at(box, side);
        if (count_tiles(line, [&](Pixel tile) { return floor_goes_on(tile, side); }) == 0) continue;
        // Two bare lines are a margin.
        box = grown_at(box, side, 1);
        if (walls_in(line) + walls_in(line_at(box, side)) == 0) return std::nullopt;
      }
    }
    // So may one be, if nothing but the picture's border ends it.
    const auto may_be_margin = [&](Pixel side) {
      const PixelBox beyond = line_at(grown_at(box, side, 1), side);
      return walls_in(line_at(box, side)) == 0 && beyond.overlap(tiles_.kinds.box()).is_empty();
    };
    return std::ranges::any_of(kSideSteps, may_be_margin) ? std::nullopt : std::optional(box);
  }

  /// That is the true outline, with its doors, if floor and wall are mistaken for each other.
  bool has_corridor_all_round(const TileBoard& board) const {
    const PixelBox ring = board.box.grown(board.has_outline ? -1 : 0);
    int walls = 0;
    for (const Pixel side : kSideSteps) walls += walls_in(line_at(ring, side));
    return walls <= 2;
  }

  /// Other tiles are a chance grid over thin walls, in light and shadow.
  bool has_plain_floor(const PixelBox& box) const {
    constexpr double kLeastPlainShare = 0.9;
    const auto is_bare = [&](Pixel tile) { return tiles_.kinds[tile] == 1 - wall_kind_; };
    const int plain = count_tiles(box, [&](Pixel tile) {
      const Hue hue = is_bare(tile) ? tiles_.accent_of(tile, 1 - wall_kind_).hue : Hue::Gray;
      return hue != Hue::Gray &&
             (hue != Hue::None || tiles_.share_of(tile, 1 - wall_kind_) >= kLeastPlainShare);
    });
    const int bare = count_tiles(box, is_bare);
    return 3 * plain >= 2 * bare && 6 * bare >= box.area() - walls_in(box);
  }

  /// Dots and lines are drawn on the floor.
  bool has_marks_on_walls(const PixelBox& box) const {
    const auto marked_tiles = [&](std::uint8_t kind) {
      return count_tiles(box, [&](Pixel tile) {
        if (tiles_.kinds[tile] != kind) return false;
        const Hue hue = tiles_.accent_of(tile, kind).hue;
        return hue != Hue::None && hue != Hue::Gray;
      });
    };
    constexpr int kMostSpilledOn = 2;
    const int on_walls = marked_tiles(wall_kind_);
    const bool is_texture = 2 * on_walls > walls_in(box);
    return !is_texture && on_walls > kMostSpilledOn + marked_tiles(1 - wall_kind_);
  }

  bool holds_together(const TileBoard& board) const {
    constexpr double kLeastShare = 0.8;
    const Pieces regions(floor_of_board(tiles_, board), Touching::BySides);
    return regions.list[regions.largest()].area >=
           kLeastShare * (board.box.area() - walls_in(board.box));
  }

  const Tiles& tiles_;
  std::uint8_t wall_kind_;
  PixelBox core_;
  bool has_grid_lines_ = false;
};

}  // namespace

bool is_block_form(const Tiles& tiles, const TileBoard& board) {
  const PixelBox& box = board.box;
  const auto is_open_post = [&](Pixel tile) {
    return (tile.x - box.left) % 2 == 0 && (tile.y - box.top) % 2 == 0 &&
           tiles.kinds[tile] != board.wall_kind;
  };
  return board.has_outline && box.width() % 2 == 1 && box.height() % 2 == 1 &&
         count_tiles(box, is_open_post) == 0;
}

std::optional<TileBoard> find_board(const Tiles& tiles, std::uint8_t wall_kind) {
  const std::optional<TileBoard> board = BoardFinder(tiles, wall_kind, Corridors::AllNearby).find();
  if (board && is_block_form(tiles, *board)) return board;
  const std::optional<TileBoard> tight =
      BoardFinder(tiles, wall_kind, Corridors::OnlyJoined).find();
  return tight && is_block_form(tiles, *tight) ? tight : board;
}

bool has_tiled_corridors(const Tiles& tiles, std::uint8_t wall_kind) {
  return tiles.are_large_enough_to_judge() &&
         BoardFinder(tiles, wall_kind, Corridors::AllNearby).has_clean_corridors();
}

BytePlane floor_of_board(const Tiles& tiles, const TileBoard& board) {
  BytePlane floor(board.box.width(), board.box.height());
  for_each_pixel(floor.box(), [&](Pixel tile) {
    floor[tile] =
        tiles.kinds[tile + Pixel{board.box.left, board.box.top}] != board.wall_kind ? 1 : 0;
  });
  return floor;
}

}  // namespace mizmaze::tracing
