// A picture of two colors in even stripes is read exactly, and quickly. Any other is searched for
// a maze, and if it has none, each of its pixels is a square of a map.

#include <algorithm>
#include <bit>
#include <utility>
#include <variant>

#include "base/errors.hpp"
#include "base/work.hpp"
#include "formats/map/picture_walls.hpp"
#include "formats/map/seams.hpp"
#include "formats/tracing/exact_pictures.hpp"
#include "formats/tracing/find_maze.hpp"
#include "formats/tracing/palette.hpp"
#include "formats/tracing/tracing.hpp"

namespace mizmaze {
namespace tracing {
namespace {

/// Narrower corridors leave nothing to judge, and no room for a smooth line.
constexpr double kLeastTracedWidth = 2.8;

BitPlane inverted(BitPlane plane) {
  plane.invert();
  return plane;
}

/// Corridors that are taken for walls make a lattice too, but one that is open all round.
bool is_closed_maze(const ExactReading& reading) {
  return std::get<Maze>(reading.subject).ends().doors.size() <= 4;
}

/// Whether the walls are thick, and their edges ragged from pixel to pixel, as in a large cave.
bool is_ragged_rock(const BitPlane& walls) {
  std::uint64_t edges = 0;
  std::uint64_t corners = 0;
  for (std::uint32_t y = 1; y < walls.height(); ++y) {
    for (std::size_t i = 0; i < walls.words_per_row(); ++i) {
      const BitPlane::Word changes = walls.row(y)[i] ^ walls.row(y - 1)[i];
      edges += std::popcount(changes);
      corners += std::popcount((changes ^ changes << 1) >> 1);
    }
  }
  const std::uint64_t area = walls.size().area();
  return 4 * walls.count() > area && 2 * corners > edges && 40 * edges > area;
}

/// Whether nearly all pixels are clearly dark or clearly light.
bool has_two_tones(const PixelRows& picture) {
  std::array<std::uint64_t, kClearLightness + 1> counts{};
  std::uint64_t all = 0;
  picture([&](Size, std::uint32_t, std::span<const Color> row) {
    for (const Color pixel : row) ++counts[lightness_of(pixel)];
    all += row.size();
  });
  std::uint64_t middling = 0;
  for (std::size_t lightness = 95; lightness <= 160; ++lightness) middling += counts[lightness];
  return 12 * middling < all;
}

/// For a picture that may also be a game's map, whose passages can pass for corridors.
bool is_surely_a_maze(const Attempt& attempt, bool is_tiled, const ExactReading& map) {
  const bool has_ends = attempt.has_ends();
  if (attempt.is_tile_map) return has_ends;
  if (!attempt.is_lattice)
    return !is_tiled && (has_ends || (map.scale == 1 && attempt.is_perfect()));
  return !is_tiled || attempt.room_loops == 0 || (has_ends && map.source.doors.empty());
}

class PictureReader {
 public:
  PictureReader(const Picture& picture, std::optional<WallTone> tone, const Context& context)
      : picture_(picture), tone_(tone), context_(context) {
    if (!picture.is_lossy) flat_ = flat_colors_of(picture.rows, context);
  }

  ExactReading read() {
    if (!flat_) return read_by_search();
    const bool has_two_colors = flat_->darker.has_value();
    const BitPlane walls = pixel_walls();
    std::optional<ExactReading> maze = exact_maze(walls, context_);
    const bool is_exact =
        maze && (has_two_colors || maze->source.corridor_width < kLeastTracedWidth);
    if (is_exact && is_closed_maze(*maze)) return with_colored_ends(*std::move(maze));
    if (std::optional<ExactReading> light = has_two_colors ? light_maze(walls) : std::nullopt)
      return *std::move(light);

    constexpr std::uint64_t kQuicklySearched = 1 << 20;
    const bool is_rock = walls.size().area() > kQuicklySearched && is_ragged_rock(walls);
    FoundMaze found = is_rock ? FoundMaze() : find_maze(picture_.rows, tone_, context_);
    const std::optional<Attempt>& attempt = found.outcome.attempt;
    const auto is_as_large = [&](const CellPlaces& exact) {
      return 2.0 * attempt->places.width() * attempt->places.height() >
             1.0 * exact.width() * exact.height();
    };
    if (is_exact && !(attempt && attempt->is_sound() && is_as_large(maze->source.places)))
      return with_colored_ends(*std::move(maze));

    ExactReading map = exact_map(walls);
    // Walls as thick as the corridors, on a grid of squares, are a game's tiles.
    const bool is_tiled = found.corridor_width < std::max(kLeastTracedWidth, 2.2 * map.scale);
    const bool is_cave = is_closed_cave(walls);
    const bool is_plain_map = is_tiled || (has_thick_walls(walls) && (is_cave || map.scale > 1));
    if (attempt && (!is_plain_map || is_surely_a_maze(*attempt, is_tiled, map)))
      return traced(std::move(found));
    if (!is_plain_map || found.outcome.obstacle == Obstacle::SeveralMazes)
      refuse_if_unclear(found.outcome.obstacle);
    map = with_colored_ends(std::move(map));
    map.source.is_map = is_tiled || map.scale > 2 || has_thick_walls(walls);
    map.source.suggests_ends = map.source.in_place_of_ends.empty() && is_cave;
    return map;
  }

 private:
  static bool has_thick_walls(const BitPlane& walls) {
    return 5 * walls.count() >= walls.size().area();
  }

  BitPlane pixel_walls() {
    BitPlane dark = flat_ && flat_->darker ? *std::move(flat_->darker)
                                           : walls_in_picture(picture_.rows, context_);
    return tone_ == WallTone::Light ? inverted(std::move(dark)) : dark;
  }

  void remark_on_light_walls() const {
    remark(context_, "the light pixels make a maze and the dark ones do not, so light is wall");
  }

  std::optional<ExactReading> light_maze(const BitPlane& dark) const {
    constexpr std::uint64_t kLeastSureCells = 9;
    std::optional<ExactReading> light = tone_ ? std::nullopt : exact_maze(inverted(dark), context_);
    if (!light || !is_closed_maze(*light)) return std::nullopt;
    const Grid& grid = std::get<Maze>(light->subject).grid();
    if (grid.present_count() < std::max(kLeastSureCells, grid.cell_count())) return std::nullopt;
    remark_on_light_walls();
    return light;
  }

  ExactReading with_colored_ends(ExactReading reading) const {
    const auto is_colored = [](Color color) {
      return hue_of(color.red, color.green, color.blue) != Hue::Gray;
    };
    if (flat_->colors.size() > 2 && std::ranges::any_of(flat_->colors, is_colored))
      take_colored_ends(reading, picture_.rows);
    return reading;
  }

  ExactReading read_by_search() {
    FoundMaze found = find_maze(picture_.rows, tone_, context_);
    if (found.outcome.attempt) return traced(std::move(found));
    refuse_if_unclear(found.outcome.obstacle);
    BitPlane walls = pixel_walls();
    const bool is_map =
        has_thick_walls(walls) && is_closed_cave(walls) && has_two_tones(picture_.rows);
    ExactReading map = exact_map(std::move(walls));
    map.source.is_map = is_map;
    return map;
  }

  ExactReading traced(FoundMaze found) const {
    Attempt& attempt = *found.outcome.attempt;
    if (!tone_ && found.tone == WallTone::Light) remark_on_light_walls();
    if (attempt.is_perfect() && !attempt.is_tile_map) attempt.doubtful_cells.clear();
    for (const auto& [one, other] : attempt.doubtful_gaps)
      attempt.doubtful_cells.insert(attempt.doubtful_cells.end(), {one, other});
    PictureSource source{
        .places = std::move(attempt.places),
        .doors = std::move(attempt.doors),
        .corridor_width = found.corridor_width,
        .doubtful_walls = std::move(attempt.doubtful_walls),
        .doubtful_cells = std::move(attempt.doubtful_cells),
        .may_be_misread = !found.is_even || attempt.regions > 2 || attempt.is_tile_map,
        .in_place_of_ends = std::move(attempt.ends.instead),
        .has_tiles = attempt.is_tile_map};
    Ends& ends = attempt.ends.ends;
    if (!attempt.is_lattice) {
      return {Cave{.walls = std::move(attempt.walls),
                   .ends = std::move(ends),
                   .has_corridors = !attempt.is_tile_map},
              std::move(source)};
    }
    Maze maze = maze_with_seams({std::move(attempt.walls)}, context_);
    maze.bridges() = std::move(attempt.bridges);
    // With seams, most gaps are no doors, and the maze has found the rest.
    if (maze.grid().wrap() == Wrap::None || ends.start) {
      maze.ends().start = ends.start;
      maze.ends().goals = std::move(ends.goals);
    }
    return {std::move(maze), std::move(source)};
  }

  void refuse_if_unclear(Obstacle obstacle) const {
    const std::string& name = picture_.name;
    if (obstacle == Obstacle::SeveralMazes)
      throw bad_input("{} shows more than one maze; crop the picture to one of them", name);
    if (obstacle == Obstacle::NoMaze) return;
    const Message problem =
        obstacle == Obstacle::Outlined
            ? Message("its corridors or walls are drawn as outlines, perhaps with bridges")
            : Message(
                  "its walls and corridors do not hold together; it may be blurred, cut off or of "
                  "many colors");
    const Message advice = tone_ ? Message("crop the picture to the maze")
                                 : Message("try --walls dark or --walls light");
    throw bad_input(
        "{} seems to show a maze, but {}\n"
        "{}; --input-format squares makes each pixel a square of a map",
        name, problem, advice);
  }

  const Picture& picture_;
  std::optional<WallTone> tone_;
  const Context& context_;
  std::optional<FlatColors> flat_;
};

}  // namespace
}  // namespace tracing

PictureReading read_picture(const Picture& picture, std::optional<WallTone> tone,
                            const Context& context) {
  tracing::ExactReading reading = tracing::PictureReader(picture, tone, context).read();
  PictureSource& source = reading.source;
  source.picture = picture;
  source.has_given_walls = tone.has_value();
  source.is_backdrop = source.corridor_width >= tracing::kLeastTracedWidth;
  // A path across a seam is no line in the picture.
  const auto* maze = std::get_if<Maze>(&reading.subject);
  if (maze != nullptr && maze->grid().wrap() != Wrap::None) return {std::move(reading.subject)};
  return {std::move(reading.subject), std::make_shared<const PictureSource>(std::move(source))};
}

}  // namespace mizmaze
