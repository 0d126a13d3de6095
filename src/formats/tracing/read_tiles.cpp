// Plots and games paint a maze tile by tile. Lines are the wrong thing to look for there: walls are
// as thick as corridors, and may merge with the page, the axes or the window.

#include "formats/tracing/read_tiles.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "formats/tracing/finding.hpp"
#include "formats/tracing/pieces.hpp"
#include "formats/tracing/tile_lines.hpp"
#include "formats/tracing/tile_marks.hpp"

namespace mizmaze::tracing {
namespace {

class BoardReader {
 public:
  BoardReader(const Tiles& tiles, const TileBoard& board)
      : tiles_(tiles),
        board_(board),
        corner_{board.box.left, board.box.top},
        floor_(floor_of_board(tiles, board)) {}

  std::optional<Attempt> read(bool is_tone_given) && {
    const TileMarks marks = find_tile_marks(tiles_, board_);
    if (marks.has_blot || !choose_form()) return std::nullopt;
    place_cells();
    attempt_.walls = BitPlane(
        {static_cast<std::uint32_t>(floor_.width), static_cast<std::uint32_t>(floor_.height)});
    for_each_pixel(floor_.box(),
                   [&](Pixel tile) { attempt_.walls.set(tile.x, tile.y, floor_[tile] == 0); });
    count_loops_and_regions();
    if (!note_doubts(marks)) return std::nullopt;
    find_ends(marks);
    if (attempt_.is_tile_map && !is_tone_given && walls_join_ends()) return std::nullopt;
    return std::move(attempt_);
  }

 private:
  /// A maze's block form, or else a map of squares. False if it is neither.
  bool choose_form() {
    // Less narrow floor is a game's halls, or corridors that are several tiles wide.
    constexpr double kLeastNarrowShare = 0.15;
    // A block form with fewer flaws has rooms, or something lies on top of it.
    constexpr double kLeastFlawShare = 0.08;
    double open_posts = 0;
    double solid_cells = 0;
    for_each_pixel(floor_.box(), [&](Pixel tile) {
      if (tile.x % 2 == 0 && tile.y % 2 == 0) open_posts += floor_[tile];
      if (tile.x % 2 == 1 && tile.y % 2 == 1) solid_cells += 1 - floor_[tile];
    });
    const bool may_be_blocks =
        board_.has_outline && floor_.width % 2 == 1 && floor_.height % 2 == 1;
    attempt_.is_lattice = is_block_form(tiles_, board_);
    attempt_.is_tile_map = !attempt_.is_lattice;
    return attempt_.is_lattice ||
           (tiles_.are_large_enough_to_judge() && board_.narrow_share >= kLeastNarrowShare &&
            branches() &&
            (!may_be_blocks ||
             open_posts + solid_cells >= kLeastFlawShare * floor_.box().area() / 2));
  }

  /// Floor that never does is a solution, drawn boldly between thin walls.
  bool branches() const {
    constexpr int kLeastJunctions = 2;
    constexpr double kLeastFloorShare = 0.25;
    int junctions = 0;
    for_each_pixel(floor_.box(), [&](Pixel tile) {
      const auto is_floor = [&](Pixel side) { return floor_.get(tile + side) != 0; };
      junctions += floor_[tile] != 0 && std::ranges::count_if(kSideSteps, is_floor) > 2 ? 1 : 0;
    });
    return junctions >= kLeastJunctions &&
           static_cast<double>(std::ranges::count(floor_.values, 1)) >=
               kLeastFloorShare * floor_.box().area();
  }

  void place_cells() {
    const auto part = [&](const std::vector<double>& all, int from, int to) {
      if (!attempt_.is_lattice) return std::vector(all.begin() + from, all.begin() + to + 1);
      std::vector<double> lines;
      for (int i = from; i < to; i += 2) lines.push_back((all[i] + all[i + 1]) / 2);
      return lines;
    };
    const PixelBox& box = board_.box;
    attempt_.places = {part(tiles_.places.columns, box.left, box.right),
                       part(tiles_.places.rows, box.top, box.bottom)};
  }

  /// A passage or a door belongs to a cell beside it.
  std::optional<CellId> cell_at(Pixel tile) const {
    if (!attempt_.is_lattice) return attempt_.places.id_of(tile);
    for (const Pixel step : {Pixel{}, kSideSteps[0], kSideSteps[1], kSideSteps[2], kSideSteps[3]}) {
      const Pixel cell = tile + step;
      if (cell.x % 2 == 1 && cell.y % 2 == 1 && floor_.get(cell) != 0)
        return attempt_.places.id_of({cell.x / 2, cell.y / 2});
    }
    return std::nullopt;
  }

  Point place_of(Pixel tile) const { return tiles_.places.middle_of(tile + corner_); }

  void count_loops_and_regions() {
    attempt_.regions = Pieces(floor_, Touching::BySides).list.size();
    std::size_t squares = 0;
    std::size_t steps = 0;
    for_each_pixel(floor_.box(), [&](Pixel tile) {
      if (floor_[tile] == 0) return;
      ++squares;
      steps += floor_.get(tile + Pixel{1, 0}) + floor_.get(tile + Pixel{0, 1});
    });
    attempt_.loops = steps + attempt_.regions - squares;
  }

  /// False if there are too many.
  bool note_doubts(const TileMarks& marks) {
    constexpr double kMostMixedShare = 0.03;
    std::vector<Pixel> doubtful = marks.wall_like_tiles;
    // In a block form, a second color of walls would show at the posts.
    if (!attempt_.is_lattice)
      doubtful.insert(doubtful.end(), marks.strange_tiles.begin(), marks.strange_tiles.end());
    BytePlane marked(floor_.width, floor_.height);
    for (const TileMarks::Mark& mark : marks.marks) marked[mark.tile] = 1;
    double mixed = 0;
    bool has_mixed_wall = false;
    for_each_pixel(floor_.box(), [&](Pixel tile) {
      if (marked[tile] != 0 || !tiles_.is_mixed(tile + corner_)) return;
      ++mixed;
      has_mixed_wall = has_mixed_wall || floor_[tile] == 0;
      if (floor_[tile] != 0) doubtful.push_back(tile);
    });
    for (const Pixel tile : doubtful) {
      if (const std::optional<CellId> cell = cell_at(tile))
        attempt_.doubtful_cells.push_back(*cell);
    }
    const bool is_perfect_maze = attempt_.is_lattice && attempt_.is_perfect();
    return mixed <= kMostMixedShare * floor_.box().area() && (is_perfect_maze || !has_mixed_wall);
  }

  void find_ends(const TileMarks& marks) {
    const double width = length_of(place_of({1, 0}) - place_of({0, 0}));
    EndClues clues{.corridor_width = width};
    for_each_pixel(floor_.box(), [&](Pixel tile) {
      if (!board_.has_outline || floor_[tile] == 0 || floor_.box().grown(-1).has(tile)) return;
      if (const std::optional<CellId> cell = cell_at(tile))
        clues.doors.push_back({*cell, place_of(tile)});
    });
    for (const auto& [tile, accent] : marks.marks) {
      (accent.hue == Hue::Gray ? clues.signs : clues.marks)
          .push_back({cell_at(tile), place_of(tile), width / 2, accent.hue, accent.is_faint});
    }
    attempt_.doors = clues.doors;
    attempt_.ends = ends_shown_by(std::move(clues));
  }

  /// Then they may be the floor, and what passed for an outline is the page.
  bool walls_join_ends() const {
    if (!attempt_.has_ends()) return false;
    const Pixel start = attempt_.places.cell_of(*attempt_.ends.ends.start);
    const Pixel goal = attempt_.places.cell_of(attempt_.ends.ends.goals.front());
    BytePlane walls(floor_.width, floor_.height);
    for_each_pixel(floor_.box().grown(board_.has_outline ? -1 : 0),
                   [&](Pixel tile) { walls[tile] = floor_[tile] == 0 ? 1 : 0; });
    walls[start] = walls[goal] = 1;
    std::vector<std::uint32_t> pieces;
    Pieces(walls, Touching::BySides).for_each([&](Pixel tile, std::uint32_t piece) {
      if (tile == start || tile == goal) pieces.push_back(piece);
    });
    return pieces.front() == pieces.back();
  }

  const Tiles& tiles_;
  const TileBoard& board_;
  Pixel corner_;
  BytePlane floor_;
  Attempt attempt_;
};

std::optional<FoundMaze> read_boards(const Tiles& tiles, int scale, std::optional<WallTone> tone) {
  const auto tone_of = [&](std::uint8_t kind) {
    return tiles.is_darker(kind) ? WallTone::Dark : WallTone::Light;
  };
  std::vector<TileBoard> boards;
  for (std::uint8_t kind = 0; kind < 2; ++kind) {
    if (tone && *tone != tone_of(kind)) continue;
    if (const std::optional<TileBoard> board = find_board(tiles, kind)) boards.push_back(*board);
  }
  const auto is_map = [&](const TileBoard& board) { return !is_block_form(tiles, board); };
  if (boards.size() == 2) std::erase_if(boards, is_map);
  if (boards.size() != 1) return std::nullopt;
  std::optional<Attempt> attempt = BoardReader(tiles, boards.front()).read(tone.has_value());
  if (!attempt) return std::nullopt;
  move_to(*attempt, Homography::scale_and_shift(scale, {}));
  const CellPlaces& places = tiles.places;
  const double width =
      std::min(places.columns[1] - places.columns[0], places.rows[1] - places.rows[0]);
  FoundMaze found{
      .corridor_width = width * scale, .tone = tone_of(boards.front().wall_kind), .is_even = true};
  found.outcome.attempt = std::move(attempt);
  return found;
}

}  // namespace

TileReading read_tiles(const Photo& photo, std::optional<WallTone> tone) {
  TileReading reading;
  for (CellPlaces& lines : find_tile_lines(photo)) {
    const Tiles tiles(photo, std::move(lines));
    if (tiles.kinds.values.empty()) continue;
    reading.maze = read_boards(tiles, photo.scale, tone);
    if (reading.maze) break;
    reading.has_unclear_board =
        reading.has_unclear_board || has_tiled_corridors(tiles, 0) || has_tiled_corridors(tiles, 1);
  }
  return reading;
}

}  // namespace mizmaze::tracing
