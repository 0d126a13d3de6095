// The body is convex and its walls are equally high, so the order of painting is simple: the flanks
// behind the horizon, the floor, the flanks before it, and the tops.

#include "maze/solids/perspective.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "base/limits.hpp"
#include "draw/color.hpp"
#include "draw/polyline.hpp"
#include "figure/figure.hpp"
#include "grid/shapes.hpp"
#include "grid/topology.hpp"
#include "maze/paint/marks.hpp"
#include "maze/paint/maze_colors.hpp"
#include "maze/paint/ways.hpp"
#include "maze/solids/camera.hpp"
#include "maze/solids/solid_faces.hpp"

namespace mizmaze {
namespace {

constexpr Color kIvoryFloor = rgb(0xfff4dc);
constexpr Color kBlueWall = rgb(0x2a8ad4);
constexpr Color kSlateWall = rgb(0x55527a);
constexpr Color kShadowTint = rgb(0x1a1633);

double seen_wall_height(const GridLayout& layout) {
  return 0.27 * corridor_width(layout);
}

SpacePoint middle_of(const SolidFace& face) {
  SpacePoint sum;
  for (const SpacePoint corner : face.corners) sum = sum + corner;
  return sum * (1 / static_cast<double>(face.corners.size()));
}

SpacePoint normal_of_face(const SolidFace& face) {
  SpacePoint sum;
  for (std::size_t i = 2; i < face.corners.size(); ++i)
    sum = sum + (face.corners[i - 1] - face.corners[0]).cross(face.corners[i] - face.corners[0]);
  return sum.direction();
}

class PerspectivePainter {
 public:
  PerspectivePainter(MazeFigure figure, const Context& context)
      : figure_(figure),
        maze_(figure.subject()),
        context_(context),
        plan_(maze_.grid()),
        colors_(figure, context),
        body_(maze_.grid().layout()),
        height_(seen_wall_height(maze_.grid().layout())),
        camera_(maze_.grid().layout(), figure.style(), height_),
        scene_{camera_.pixels(), colors_.background()} {}

  Scene paint() && {
    constexpr double kWallShare = 0.32;
    const std::vector<SolidFace> faces =
        solid_faces(maze_, body_, kWallShare * thickest_solid_wall(maze_.grid()), height_);
    std::map<Turn, std::vector<std::pair<double, const SolidFace*>>> by_turn;
    for (const SolidFace& face : faces) {
      const SpacePoint middle = middle_of(face);
      if (camera_.sees(middle, normal_of_face(face)))
        by_turn[turn_of(face)].emplace_back(-camera_.depth(middle), &face);
    }
    const auto paint_turn = [&](Turn turn) {
      std::ranges::sort(by_turn[turn]);
      for (const auto& [nearness, face] : by_turn[turn]) paint_face(*face);
    };
    paint_ground_shadow();
    paint_turn(Turn::FarFlanks);
    paint_turn(Turn::Floor);
    paint_wall_shadows(faces);
    paint_solution();
    paint_ends();
    paint_turn(Turn::NearFlanks);
    paint_turn(Turn::Tops);
    return std::move(scene_);
  }

 private:
  enum class Turn : std::uint8_t { FarFlanks, Floor, NearFlanks, Tops };

  BodyPoint middle_of_cell(CellId cell) const { return body_.at(plan_.center(cell)); }
  bool is_in_sight(const BodyPoint& point) const { return camera_.sees(point.place, point.up); }

  Turn turn_of(const SolidFace& face) const {
    if (face.kind == SolidFace::Kind::Top) return Turn::Tops;
    if (face.kind != SolidFace::Kind::Flank) return Turn::Floor;
    const SpacePoint up = face.corners[2] + face.corners[3] - face.corners[0] - face.corners[1];
    return camera_.sees(face.corners[0], up) || is_in_sight(middle_of_cell(face.cell))
               ? Turn::NearFlanks
               : Turn::FarFlanks;
  }

  Color color_of(const SolidFace& face) const {
    const Style& style = figure_.style();
    if (face.kind == SolidFace::Kind::Room || face.kind == SolidFace::Kind::Doorway) {
      if (colors_.colors_cell(face.cell)) return colors_.cell(face.cell);
      return has_coloring(style) ? darken(kSlateWall, 0.4) : kIvoryFloor;
    }
    if (colors_.colors_walls() && face.kind != SolidFace::Kind::Lid) {
      const FloorPlan::Span span = plan_.span(face.cell, face.side);
      const std::optional<EdgeId> edge = edge_on_side(maze_.grid(), face.cell, face.side);
      if (edge && !maze_.is_open(*edge)) return colors_.walls().wall(*edge, span.from, span.to);
    }
    return style.ink.value_or(has_coloring(style) ? kSlateWall : kBlueWall);
  }

  Path outline_of(const std::vector<SpacePoint>& corners) const {
    Polyline line;
    for (const SpacePoint corner : corners) line.push_back(camera_(corner));
    if (signed_area(line) < 0) std::ranges::reverse(line);
    return Path().add_polygon(line);
  }

  void paint_face(const SolidFace& face) {
    constexpr double kDeepestShade = 0.62;
    // A lid's triangles are steep where the rim zigzags, but it is seen as one disk.
    const SpacePoint normal =
        face.kind == SolidFace::Kind::Lid ? SpacePoint{0, 1, 0} : normal_of_face(face);
    const double turned_away = (1 - normal.dot(camera_.light())) / 2;
    const double shade = face.kind == SolidFace::Kind::Flank
                             ? 0.42 + 0.5 * turned_away
                             : 1.7 * turned_away * turned_away + 0.15 * turned_away;
    const Color color = blend(color_of(face), kShadowTint, kDeepestShade * std::min(shade, 1.0));
    const Path path = outline_of(face.corners);
    // The line covers the hairline that smoothing leaves between two faces.
    scene_.items.emplace_back(Stroke{path, color, 0.8});
    scene_.items.emplace_back(Fill{path, color});
  }

  /// Each is short, and lies in the cell beside its wall. Two lengths make its edge soft.
  void paint_wall_shadows(const std::vector<SolidFace>& faces) {
    for (const double length : {0.35, 0.7}) {
      Path shadows;
      for (const SolidFace& face : faces) {
        if (face.kind != SolidFace::Kind::Flank || normal_of_face(face).dot(camera_.light()) > 0)
          continue;
        const BodyPoint floor = middle_of_cell(face.cell);
        if (!camera_.sees(floor.raised(2 * height_), floor.up)) continue;
        const SpacePoint away =
            (floor.up * floor.up.dot(camera_.light()) - camera_.light()) * (length * height_);
        const Path shadow = outline_of(
            {face.corners[0], face.corners[1], face.corners[1] + away, face.corners[0] + away});
        shadows.add_polygon(shadow.points());
      }
      scene_.items.emplace_back(Fill{std::move(shadows), with_alpha(kShadowTint, 30)});
    }
  }

  /// Many faint disks, each smaller than the last.
  void paint_ground_shadow() {
    constexpr int kDisks = 40;
    constexpr int kCorners = 96;
    if (!camera_.sees({}, {0, 1, 0})) return;
    const Surface surface = maze_.grid().layout().surface;
    for (int disk = 0; disk < kDisks; ++disk) {
      const double share = 1.0 * disk / kDisks;
      const double radius = (body_.half_width() + height_) *
                            (surface == Surface::Sphere ? 0.95 - 0.7 * share : 1.22 - 0.3 * share);
      std::vector<SpacePoint> corners;
      for (int corner = 0; corner < kCorners; ++corner) {
        const double x = sine(1.0 * corner / kCorners);
        const double z = cosine(1.0 * corner / kCorners);
        const double reach = surface == Surface::Cube
                                 ? radius / std::pow(std::pow(x, 8) + std::pow(z, 8), 0.125)
                                 : radius;
        corners.push_back({x * reach, camera_.ground(), z * reach});
      }
      scene_.items.emplace_back(
          Fill{outline_of(corners), with_alpha(kShadowTint, 1 + 5 * disk / kDisks)});
    }
  }

  void paint_solution() {
    if (!figure_.style().solve) return;
    Path path;
    for (const Polyline& line :
         flatten(trace_route(maze_, plan_, findings_of(figure_, context_).solution))) {
      for (std::size_t i = 1; i < line.size(); ++i) {
        if (is_in_sight(body_.at((line[i - 1] + line[i]) * 0.5)))
          path.add_line(camera_(body_.at(line[i - 1]).place), camera_(body_.at(line[i]).place));
      }
    }
    const double width = 0.22 * corridor_width(maze_.grid().layout()) * camera_.scale();
    if (!path.empty())
      scene_.items.emplace_back(Stroke{std::move(path), solution_color(figure_.style()), width});
  }

  void paint_ends() {
    constexpr int kCorners = 32;
    const double radius = 0.3 * corridor_width(maze_.grid().layout());
    Marks marks = spot_marks(figure_, context_);
    if (maze_.ends().start) marks.push_back(Mark::start(*maze_.ends().start));
    for (const CellId goal : maze_.ends().goals) marks.push_back(Mark::goal(goal));
    for (const Mark& mark : marks) {
      if (!is_in_sight(middle_of_cell(mark.cell))) continue;
      std::vector<SpacePoint> disk;
      for (int corner = 0; corner < kCorners; ++corner) {
        const Point spoke{sine(1.0 * corner / kCorners), cosine(1.0 * corner / kCorners)};
        disk.push_back(body_.at(plan_.center(mark.cell) + spoke * radius).raised(height_ / 2));
      }
      scene_.items.emplace_back(Fill{outline_of(disk), mark.color});
    }
  }

  MazeFigure figure_;
  const Maze& maze_;
  const Context& context_;
  FloorPlan plan_;
  MazeColors colors_;
  Body body_;
  double height_;
  Camera camera_;
  Scene scene_;
};

}  // namespace

Size perspective_size(const GridLayout& layout, const Style& style) {
  constexpr std::uint64_t kMostCells = 1 << 16;
  limits::check_cells(checked_table_cells(layout), kMostCells, "a picture in perspective");
  return Camera(layout, style, seen_wall_height(layout)).pixels();
}

Scene paint_perspective(MazeFigure figure, const Context& context) {
  perspective_size(figure.subject().grid().layout(), figure.style());
  return PerspectivePainter(figure, context).paint();
}

}  // namespace mizmaze
