#include <algorithm>
#include <utility>

#include "analysis/corridors.hpp"
#include "formats/tracing/attempt.hpp"
#include "formats/tracing/floor_flood.hpp"

namespace mizmaze::tracing {
namespace {

/// Whether the drawing is all corridors of about one width, between lines of about one thickness.
/// Caves, faces and print are not.
bool looks_like_corridors(const WallGroup& group, const Clearance& clearance) {
  constexpr double kLeastWidth = 2.8;
  const double width = group.corridor_width;
  if (width < kLeastWidth) return false;
  Clearance inner = clearance;
  for (std::size_t i = 0; i < inner.values.size(); ++i)
    inner.values[i] = group.outside.values[i] != 0 ? kClearanceStep * 1000 : inner.values[i];
  // With less floor of even width it is no maze, and between the two its lines decide.
  constexpr double kMostlyEven = 0.85;
  constexpr double kHalfEven = 0.5;
  const double even_floor = Widths(inner, group.box).share_between(0.55 * width, 1.7 * width);
  if (even_floor >= kMostlyEven || even_floor < kHalfEven) return even_floor >= kMostlyEven;
  const Widths walls(clearance_from(pixels_where(clearance, [](int room) { return room > 0; })),
                     group.box);
  const double thickness = walls.usual();
  return thickness <= 0.7 * width &&
         walls.share_between(0.5 * thickness - 1, 1.5 * thickness + 1) >= kMostlyEven;
}

class CorridorReader {
 public:
  CorridorReader(const WallGroup& group, const Clearance& clearance)
      : group_(group),
        clearance_(clearance),
        width_(group.corridor_width),
        flooded_(flood_floor(clearance, group.outside, width_)),
        floor_(flooded_.floor) {
    clues_.corridor_width = width_;
  }

  Outcome read() && {
    constexpr double kLeastLength = 22;
    const Pieces regions(floor_, Touching::BySides);
    if (regions.list.empty()) return {};
    const double main_share = keep_large_regions(regions);
    const double length = regions.list[regions.largest()].area / (width_ * width_);
    if (length < kLeastLength || is_mostly_open()) return {};
    attempt_.places = CellPlaces::of_pixels(box_);
    find_doors();
    const BytePlane walls = pixels_where(floor_, [](std::uint8_t floor) { return floor == 0; });
    attempt_.loops = count_loops(walls, kept_regions_);
    attempt_.doors = clues_.doors;
    const bool holds_together =
        main_share >= 0.8 || (attempt_.regions == 2 && attempt_.doors.size() <= 2);
    if (!holds_together || attempt_.doors.size() > 6 ||
        5 * static_cast<double>(attempt_.loops) > length ||
        !winds(regions.list[regions.largest()], 2.2))
      return {.obstacle = length >= 2 * kLeastLength ? Obstacle::Broken : Obstacle::NoMaze};
    find_middle_room();
    add_marks(group_, [&](const Blot& blot) { return cell_under(blot); }, clues_);
    attempt_.ends = ends_shown_by(std::move(clues_));
    attempt_.may_be_inside_out = attempt_.doors.empty() && has_corridor_all_round();
    for (const auto& [one, other] : flooded_.breaks) {
      if (floor_[one] != 0 && floor_[other] != 0 && !attempt_.is_perfect())
        attempt_.doubtful_walls.push_back({id_of(one), id_of(other)});
    }
    if (attempt_.loops > 0) doubt_ways_under_dots();
    attempt_.walls = BitPlane(
        {static_cast<std::uint32_t>(box_.width()), static_cast<std::uint32_t>(box_.height())});
    for_each_pixel(box_, [&](Pixel pixel) {
      attempt_.walls.set(pixel.x - box_.left, pixel.y - box_.top, floor_[pixel] == 0);
    });
    return {std::move(attempt_)};
  }

 private:
  CellId id_of(Pixel pixel) const {
    return attempt_.places.id_of({pixel.x - box_.left, pixel.y - box_.top});
  }

  /// A dot that is wider than a corridor hides walls. Then a loop may be a shortcut through one.
  void doubt_ways_under_dots() {
    constexpr double kLeastCorridors = 1.3;
    for (const Blot& blot : group_.blots) {
      if (blot.is_faint || blot.is_floor || !blot.is_solid() ||
          blot.box.shorter_side() < kLeastCorridors * width_ || is_in_a_room(blot))
        continue;
      for_each_pixel(blot.box.overlap(box_), [&](Pixel pixel) {
        if (floor_[pixel] != 0) attempt_.doubtful_cells.push_back(id_of(pixel));
      });
    }
  }

  /// Whether no wall comes near it, so that none can run on beneath.
  bool is_in_a_room(const Blot& blot) const {
    const Pixel center = pixel_under(blot.box.center());
    return group_.outside.get(center) != 0 ||
           clearance_.get(center) > clearance_of_gap(blot.box.longer_side() + width_ / 3);
  }

  bool touches_outside(Pixel pixel) const {
    return std::ranges::any_of(kSideSteps,
                               [&](Pixel side) { return group_.outside.get(pixel + side) != 0; });
  }

  /// Whether floor runs along three sides of the box, or nearly so.
  bool has_corridor_all_round() const {
    constexpr double kLeastShare = 0.97;
    const PixelBox ring = box_.grown(-static_cast<int>(width_ / 2) - 1);
    return std::ranges::count_if(sides_of(ring), [&](const PixelBox& side) {
             double open = 0;
             for_each_pixel(side, [&](Pixel pixel) { open += floor_.get(pixel); });
             return open >= kLeastShare * side.area();
           }) >= 3;
  }

  /// A maze may have a room, but nearly all of its floor is beside a wall.
  bool is_mostly_open() const {
    const int far = clearance_of_gap(1.7 * width_);
    std::size_t all = 0;
    std::size_t open = 0;
    for_each_pixel(box_, [&](Pixel pixel) {
      all += floor_[pixel];
      open += floor_[pixel] != 0 && clearance_[pixel] > far ? 1 : 0;
    });
    return 12 * open > all;
  }

  /// A corridor has two sides for its length. A hall, or the inside of a letter, has less.
  bool winds(const Piece& region, double least_windings) const {
    return region.perimeter * width_ >= 1.35 * region.area && region.windings() >= least_windings;
  }

  /// Leaves out the bays of the outline, and small closed cells. Returns the largest region's share
  /// of the floor.
  double keep_large_regions(const Pieces& regions) {
    std::vector<bool> is_bay(regions.list.size());
    std::vector<bool> is_marked(regions.list.size());
    BytePlane marks(floor_.width, floor_.height);
    for (const Blot& blot : group_.blots) {
      for_each_pixel(blot.box.overlap(marks.box()), [&](Pixel pixel) { marks[pixel] = 1; });
    }
    regions.for_each([&](Pixel pixel, std::uint32_t region) {
      if (!is_bay[region] && touches_outside(pixel)) is_bay[region] = true;
      if (marks[pixel] != 0) is_marked[region] = true;
    });
    const double main = regions.list[regions.largest()].area;
    double all = 0;
    std::vector<bool> is_kept;
    attempt_.regions = 0;
    for (std::size_t i = 0; i < regions.list.size(); ++i) {
      const Piece& region = regions.list[i];
      const bool is_large = 8 * region.area >= main && region.windings() > 1.6;
      is_kept.push_back(region.area == main || is_large || (is_marked[i] && !is_bay[i]));
      if (is_kept.back()) box_.include(region.box.grown(1));
      if (!is_kept.back() && (is_bay[i] || region.area < 0.3 * width_ * width_)) continue;
      // A plain hole in the maze is not floor that was cut off.
      const bool is_hole =
          !is_kept.back() && region.area > 6 * width_ * width_ && !winds(region, 1);
      attempt_.regions += is_hole ? 0 : 1;
      all += is_hole ? 0 : region.area;
    }
    kept_regions_ = std::ranges::count(is_kept, true);
    regions.for_each(
        [&](Pixel pixel, std::uint32_t region) { floor_[pixel] = is_kept[region] ? 1 : 0; });
    return main / all;
  }

  void find_doors() {
    BytePlane thresholds(floor_.width, floor_.height);
    for_each_pixel(box_, [&](Pixel pixel) {
      if (floor_[pixel] != 0 && touches_outside(pixel)) thresholds[pixel] = 1;
    });
    const Pieces doors(thresholds, Touching::ByCornersToo);
    std::vector<std::vector<Pixel>> lines(doors.list.size());
    doors.for_each([&](Pixel pixel, std::uint32_t door) { lines[door].push_back(pixel); });
    for (const std::vector<Pixel>& line : lines) {
      const Pixel widest =
          std::ranges::max(line, {}, [&](Pixel pixel) { return clearance_[pixel]; });
      if (clearance_[widest] >= clearance_of_gap(0.25 * width_)) add_door(line, widest);
    }
  }

  /// The outside bulges into a door, whose own middle lies between the two ends of that line.
  void add_door(const std::vector<Pixel>& line, Pixel widest) {
    const auto farthest_from = [&](Point point) {
      return std::ranges::max(line, {}, [&](Pixel end) { return length_of(end.center() - point); })
          .center();
    };
    const Point one = farthest_from(widest.center());
    const Point other = farthest_from(one);
    const Point middle = (one + other) * 0.5;
    // A piece of the outline may be missing, and the true door be anywhere in that gap.
    if (length_of(one - other) > 3 * width_) clues_.doors.push_back({id_of(widest), one});
    const auto room_at = [&](Point point) { return clearance_.get(pixel_under(point)); };
    const double way = length_of(middle - widest.center()) * kClearanceStep;
    const bool is_in_sight =
        way < 0.8 * (room_at(middle) + clearance_[widest]) - 2 * kClearanceStep;
    const Pixel nearest =
        std::ranges::min(line, {}, [&](Pixel pixel) { return length_of(pixel.center() - middle); });
    clues_.doors.push_back(is_in_sight ? DoorClue{id_of(nearest), middle}
                                       : DoorClue{id_of(widest), widest.center()});
  }

  /// Near the center, and clearly wider than any crossing.
  void find_middle_room() {
    const double reach = std::max(0.1 * box_.longer_side(), width_);
    Pixel widest{box_.left, box_.top};
    int most = 0;
    for_each_pixel(box_, [&](Pixel pixel) {
      if (floor_[pixel] == 0 || clearance_[pixel] <= most ||
          length_of(pixel.center() - box_.center()) > reach)
        return;
      most = clearance_[pixel];
      widest = pixel;
    });
    int elsewhere = 0;
    const double radius = 2.0 * most / kClearanceStep;
    for_each_pixel(box_, [&](Pixel pixel) {
      if (floor_[pixel] != 0 && clearance_[pixel] > elsewhere &&
          length_of(pixel.center() - widest.center()) > radius)
        elsewhere = clearance_[pixel];
    });
    if (most >= clearance_of_gap(1.5 * width_) && most >= 1.05 * elsewhere) {
      clues_.middle_room = id_of(widest);
    } else if (const std::optional<Pixel> hub = find_hub()) {
      clues_.middle_room = id_of(*hub);
    }
  }

  /// The room at the very center of a round maze, which a few crossings may match in width.
  std::optional<Pixel> find_hub() const {
    constexpr double kMostShareAsWide = 0.015;
    const Pixel center = pixel_under(box_.center());
    Pixel hub = center;
    const PixelBox near = PixelBox{center.x, center.y, center.x + 1, center.y + 1}.grown(
        static_cast<int>(width_ / 3));
    for_each_pixel(near.overlap(box_), [&](Pixel pixel) {
      if (clearance_[pixel] > clearance_[hub]) hub = pixel;
    });
    if (floor_[hub] == 0 || clearance_[hub] < clearance_of_gap(1.5 * width_)) return std::nullopt;
    double all = 0;
    double as_wide = 0;
    double farthest = 0;
    for_each_pixel(box_, [&](Pixel pixel) {
      if (floor_[pixel] == 0) return;
      ++all;
      as_wide += clearance_[pixel] >= 0.85 * clearance_[hub] ? 1 : 0;
      farthest = std::max(farthest, length_of(pixel.center() - hub.center()));
    });
    const bool is_round = 2 * farthest <= box_.shorter_side() + width_;
    return is_round && as_wide <= kMostShareAsWide * all ? std::optional(hub) : std::nullopt;
  }

  /// The floor that is nearest to its center, within it.
  std::optional<CellId> cell_under(const Blot& blot) const {
    const Point center = blot.box.center();
    if (group_.outside.get(pixel_under(center)) != 0) return std::nullopt;
    std::optional<CellId> cell;
    double nearest = blot.box.longer_side() / 2.0;
    for_each_pixel(blot.box.overlap(box_), [&](Pixel pixel) {
      const double distance = length_of(pixel.center() - center);
      if (floor_[pixel] == 0 || distance >= nearest) return;
      nearest = distance;
      cell = id_of(pixel);
    });
    return cell;
  }

  const WallGroup& group_;
  const Clearance& clearance_;
  double width_;
  FloodedFloor flooded_;
  BytePlane& floor_;
  /// Round the regions that are kept, with a rim of wall.
  PixelBox box_;
  std::size_t kept_regions_ = 0;
  Attempt attempt_;
  EndClues clues_;
};

}  // namespace

Outcome read_corridors(const WallGroup& group) {
  const Clearance clearance = clearance_from(
      pixels_where(group.pixels, [](std::uint8_t pixel) { return pixel == WallGroup::kWall; }));
  if (!looks_like_corridors(group, clearance)) return {};
  return CorridorReader(group, clearance).read();
}

}  // namespace mizmaze::tracing
