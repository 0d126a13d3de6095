#include "formats/tracing/lattice_floor.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/disjoint_sets.hpp"
#include "base/sort_stably.hpp"
#include "formats/tracing/pieces.hpp"

namespace mizmaze::tracing {
namespace {

constexpr double kMostGapCover = 0.25;
constexpr double kLeastWallCover = 0.78;
/// A wall with less is surely a gap if the maze needs it, as a door or to hold together.
constexpr double kMostNeededGapCover = 0.55;

class FloorFinder : LatticeFloor {
 public:
  FloorFinder(const LatticeInk& ink, Pixel cells) : ink_(ink) {
    blocks = BytePlane(2 * cells.x + 1, 2 * cells.y + 1);
  }

  LatticeFloor find(const MarkedBlocks& marked) && {
    read_walls();
    read_cells();
    read_bridges();
    mark_outside();
    trim_stubs();
    trim_ornaments();
    restore_corners();
    open_framed_doors();
    open_labeled_doors();
    open_needed_walls(marked);
    drop_stray_regions(marked.cells);
    doubt_hidden_gaps();
    for (const auto& [wall, cover] : unclear_) {
      const auto [one, other] = beside(wall);
      if (!is_open(one) && !is_open(other)) continue;
      // One that a mark hides says nothing against the lattice.
      unclear_walls += ink_.wall_cover(wall) ? 1 : 0;
      if (!is_open(wall) && is_open(one) && is_open(other)) doubtful_walls.push_back(wall);
    }
    return std::move(static_cast<LatticeFloor&>(*this));
  }

 private:
  struct UnclearWall {
    Pixel block;
    double cover = 0;
  };

  struct Region {
    double cells = 0;
    int inner_walls = 0;
    int doors = 0;
    bool is_marked = false;
    PixelBox box;
  };

  void read_walls() {
    for_each_wall(blocks.box(), [&](Pixel wall) {
      const double cover = ink_.wall_cover(wall).value_or(0.5);
      if (cover <= kMostGapCover) blocks[wall] = kOpen;
      if (cover > kMostGapCover && cover < kLeastWallCover) unclear_.push_back({wall, cover});
    });
    sort_stably(unclear_, {}, &UnclearWall::cover);
  }

  int open_sides(Pixel block) const {
    return static_cast<int>(
        std::ranges::count_if(kSideSteps, [&](Pixel side) { return is_open(block + side); }));
  }

  void read_cells() {
    for_each_block(blocks.box(), kCells, [&](Pixel cell) {
      const bool is_solid = open_sides(cell) <= 1 && ink_.cover_of_whole(cell) > 0.93;
      blocks[cell] = is_solid ? kShut : kOpen;
    });
  }

  void read_bridges() {
    // Each is looked up in a list, and so many are a pattern of stripes.
    constexpr std::size_t kMostBridges = 500;
    for_each_block(blocks.box().grown(-2), kCells, [&](Pixel cell) {
      for (const Pixel way : {Pixel{1, 0}, Pixel{0, 1}}) {
        const Pixel back{-way.x, -way.y};
        // Rails that go on are the edges of a drawn solution.
        if (railed_cells.size() < kMostBridges && ink_.has_rails(cell, way) &&
            !ink_.has_rails(cell + way + way, way) && !ink_.has_rails(cell + back + back, way) &&
            !is_railed(cell + Pixel{-2, 0}) && !is_railed(cell + Pixel{0, -2}))
          add_bridge(cell, way);
      }
    });
  }

  void add_bridge(Pixel cell, Pixel way) {
    const std::array ends{cell + way, cell + Pixel{-way.x, -way.y}};
    const std::array mouths{cell + Pixel{way.y, way.x}, cell + Pixel{-way.y, -way.x}};
    // What lies beneath may open toward one foot of the bridge. Then all ways meet there.
    const bool is_junction = ink_.has_stubs(ends[0]) != ink_.has_stubs(ends[1]);
    const bool has_tunnel = !is_junction && is_open(mouths[0]) && is_open(mouths[1]);
    for (const Pixel end : ends) blocks[end] = kOpen;
    if (!is_junction && !has_tunnel) blocks[mouths[0]] = blocks[mouths[1]] = kShut;
    std::erase_if(unclear_, [&](const UnclearWall& wall) {
      return wall.block == ends[0] || wall.block == ends[1];
    });
    railed_cells.push_back({cell, has_tunnel ? Pixel{way.y, way.x} : Pixel{}});
  }

  /// Posts that nothing touches make a field round the maze, which no door is wide enough to let
  /// in.
  void mark_outside() {
    BytePlane bare(blocks.width / 2 + 1, blocks.height / 2 + 1);
    PixelBox standing;
    for_each_block(blocks.box(), kPosts, [&](Pixel post) {
      const auto is_wall = [&](Pixel side) {
        return blocks.has(post + side) && !is_open(post + side);
      };
      const bool stands = std::ranges::any_of(kSideSteps, is_wall) || ink_.has_post(post);
      bare[{post.x / 2, post.y / 2}] = stands ? 0 : 1;
      if (stands) standing.include(Pixel{post.x / 2, post.y / 2});
    });
    const Pieces fields(bare, Touching::BySides);
    fields.for_each([&](Pixel post, std::uint32_t index) {
      const Piece& field = fields.list[index];
      const bool is_at_edge = field.box.overlap(bare.box().grown(-1)).area() < field.box.area();
      const bool lies_round = (field.has_hole || 6 * field.area > standing.area()) &&
                              10 * field.box.width() > 7 * standing.width() &&
                              10 * field.box.height() > 7 * standing.height();
      if (!is_at_edge && !lies_round) return;
      for (const Pixel corner : {Pixel{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
        if (const Pixel cell = post + post + corner; is_open(cell)) blocks[cell] = kOutside;
      }
    });
    measure_box();
  }

  void measure_box() {
    box = {};
    for_each_block(blocks.box(), kCells, [&](Pixel cell) {
      if (is_open(cell)) box.include(PixelBox{cell.x, cell.y, cell.x + 1, cell.y + 1}.grown(1));
    });
  }

  /// A door that runs on through a thick border is still only a door.
  void trim_stubs() {
    for (bool has_trimmed = true; has_trimmed && box.shorter_side() > 3;) {
      has_trimmed = false;
      for (const Pixel side : kSideSteps) {
        const PixelBox line = strip(side, 1);
        int solid = 0;
        int passages = 0;
        for_each_block(line, kCells, [&](Pixel cell) { solid += blocks[cell] == kShut ? 1 : 0; });
        for_each_wall(line, [&](Pixel wall) {
          const bool is_along = (wall.x % 2 == 0) == (line.height() == 3);
          const auto [one, other] = beside(wall);
          passages += is_along && is_open(wall) && is_open(one) && is_open(other) ? 1 : 0;
        });
        if (passages > 0 || 10 * solid < 7 * (line.longer_side() / 2)) continue;
        for_each_block(line, kCells, [&](Pixel cell) {
          has_trimmed = has_trimmed || is_open(cell);
          if (is_open(cell)) blocks[cell] = kOutside;
        });
      }
      measure_box();
    }
  }

  /// The strip of the box that is so many cells deep on one side.
  PixelBox strip(Pixel side, int cells) const {
    PixelBox part = box;
    if (side.x < 0) part.right = box.left + 2 * cells + 1;
    if (side.x > 0) part.left = box.right - 2 * cells - 1;
    if (side.y < 0) part.bottom = box.top + 2 * cells + 1;
    if (side.y > 0) part.top = box.bottom - 2 * cells - 1;
    return part;
  }

  /// Whether a straight outer wall runs behind the strip, whose few cells fit the lattice badly.
  bool holds_only_ornament(Pixel side, int depth) const {
    constexpr double kLeastStrayInk = 0.03;
    const PixelBox part = strip(side, depth);
    const int length = (side.x == 0 ? box.width() : box.height()) / 2;
    int cells = 0;
    int misfits = 0;
    int innermost = 0;
    int behind = 0;
    int gaps = 0;
    for_each_block(strip(side, depth + 1), kCells, [&](Pixel cell) {
      if (!is_open(cell)) return;
      if (part.has(cell)) {
        ++cells;
        misfits += ink_.cover_of_middle(cell) > kLeastStrayInk && !is_railed(cell) ? 1 : 0;
        innermost += part.has({cell.x - 2 * side.x, cell.y - 2 * side.y}) ? 0 : 1;
      } else {
        ++behind;
        gaps += is_open(cell + side) ? 1 : 0;
      }
    });
    for (const UnclearWall& wall : unclear_) misfits += part.has(wall.block) ? 1 : 0;
    // A whole row of cells belongs to the maze, whatever stands beyond it.
    return gaps <= 2 && innermost < length && 4 * behind >= 3 * length &&
           4 * cells <= 3 * depth * length && 3 * misfits >= cells && cells > 0;
  }

  /// A drawing beside a door touches posts too, and so seems to add cells.
  void trim_ornaments() {
    constexpr int kDeepest = 5;
    for (const Pixel side : kSideSteps) {
      const int across = (side.x == 0 ? box.height() : box.width()) / 2;
      for (int depth = std::min(kDeepest, across / 3); depth > 0; --depth) {
        if (!holds_only_ornament(side, depth)) continue;
        for_each_block(strip(side, depth), kCells, [&](Pixel cell) { blocks[cell] = kOutside; });
        measure_box();
        break;
      }
    }
  }

  /// A wide door, or one in a corner, lacks a post too, but the cells behind it are inside.
  void restore_corners() {
    constexpr double kMostBlocks = 7;
    if (box.is_empty()) return;
    BytePlane lost(blocks.width, blocks.height);
    for_each_block(box, kCells, [&](Pixel cell) { lost[cell] = blocks[cell] == kOutside ? 1 : 0; });
    for_each_wall(box, [&](Pixel wall) {
      const auto [one, other] = beside(wall);
      if (lost.get(one) != 0 && lost.get(other) != 0) lost[wall] = 1;
    });
    const Pieces patches(lost, Touching::BySides);
    const auto is_small = [](const Piece& patch) { return patch.area <= kMostBlocks; };
    if (patches.list.size() > 4 || !std::ranges::all_of(patches.list, is_small)) return;
    for_each_block(box, kCells, [&](Pixel cell) {
      if (lost[cell] != 0) blocks[cell] = kOpen;
    });
  }

  /// The axes of a plot run along a thick outer wall, and across its doors.
  void open_framed_doors() {
    constexpr std::size_t kMostDoors = 2;
    std::vector<Pixel> doors;
    for_each_wall(box, [&](Pixel wall) {
      const auto [one, other] = beside(wall);
      if (is_open(one) != is_open(other) && (is_open(wall) || ink_.is_hollow(wall)))
        doors.push_back(wall);
    });
    if (doors.size() > kMostDoors) return;
    for (const Pixel door : doors) blocks[door] = kOpen;
  }

  /// A word just within a door is near enough to pass for its wall. That shows where the rest of
  /// the outline is ruled exactly.
  void open_labeled_doors() {
    constexpr std::size_t kMostDoors = 2;
    std::vector<Pixel> gaps;
    for_each_wall(box, [&](Pixel wall) {
      const auto [one, other] = beside(wall);
      if (is_open(one) != is_open(other) && ink_.exact_cover(wall) < kLeastWallCover)
        gaps.push_back(wall);
    });
    if (gaps.size() > kMostDoors) return;
    for (const Pixel gap : gaps) {
      if (ink_.exact_cover(gap) > kMostGapCover) continue;
      blocks[gap] = kOpen;
      std::erase_if(unclear_, [&](const UnclearWall& wall) { return wall.block == gap; });
    }
  }

  std::uint32_t number_of(Pixel cell) const {
    return static_cast<std::uint32_t>(cell.y / 2) * (blocks.width / 2) + cell.x / 2;
  }

  /// A large dot hides the outline beside its cell too, but that is no door.
  bool may_be_a_door(Pixel wall, const MarkedBlocks& marked) const {
    const auto [one, other] = beside(wall);
    if (!is_open(one) && !is_open(other)) return false;
    return ink_.wall_cover(wall) || std::ranges::count(marked.walls, wall) > 0 ||
           std::ranges::count(marked.cells, is_open(one) ? other : one) > 0;
  }

  void open_needed_walls(const MarkedBlocks& marked) {
    sets_.reset(static_cast<std::size_t>(blocks.width / 2) * (blocks.height / 2));
    for_each_wall(box, [&](Pixel wall) {
      const auto [one, other] = beside(wall);
      if (is_open(wall) && is_open(one) && is_open(other))
        sets_.join(number_of(one), number_of(other));
    });
    for (const auto& [wall, cover] : unclear_) {
      const bool is_likely_gap = cover <= kMostNeededGapCover;
      const auto [one, other] = beside(wall);
      const bool is_needed = is_open(one) && is_open(other)
                                 ? sets_.join(number_of(one), number_of(other))
                                 : is_likely_gap && may_be_a_door(wall, marked);
      if (is_needed) blocks[wall] = kOpen;
      if (is_needed && !is_likely_gap) doubtful_gaps.push_back(wall);
    }
  }

  /// If a mark hides two sides of a cell and one was opened, it may have been the wrong one.
  void doubt_hidden_gaps() {
    std::vector<Pixel> opened;
    std::vector<Pixel> shut;
    for (const auto& [wall, cover] : unclear_) {
      const auto [one, other] = beside(wall);
      if (is_open(one) && is_open(other) && !ink_.wall_cover(wall))
        (is_open(wall) ? opened : shut).push_back(wall);
    }
    for (const Pixel gap : opened) {
      const auto is_near = [&](Pixel wall) { return length_of(wall.center() - gap.center()) <= 2; };
      if (std::ranges::any_of(shut, is_near)) doubtful_gaps.push_back(gap);
    }
  }

  std::vector<Region> survey_regions(const std::vector<std::uint32_t>& labels) const {
    std::vector<Region> all(std::ranges::max(labels) + 1);
    for_each_block(box, kCells, [&](Pixel cell) {
      if (!is_open(cell)) return;
      const std::uint32_t label = labels[number_of(cell)];
      Region& region = all[label];
      ++region.cells;
      region.box.include(cell);
      for (const Pixel side : kSideSteps) {
        const Pixel next = cell + side + side;
        if (is_open(cell + side) && !is_open(next)) ++region.doors;
        if (!is_open(cell + side) && is_open(next) && labels[number_of(next)] == label)
          ++region.inner_walls;
      }
    });
    return all;
  }

  /// Holes and notches have walls all round, but none inside.
  void drop_stray_regions(const std::vector<Pixel>& marked) {
    if (box.is_empty()) return;
    const std::vector<std::uint32_t> labels = std::move(sets_).into_labels();
    std::vector<Region> all = survey_regions(labels);
    for (const Pixel cell : marked) all[labels[number_of(cell)]].is_marked = true;
    const Region& main = *std::ranges::max_element(all, {}, &Region::cells);
    std::vector<bool> is_kept;
    for (const Region& region : all) {
      const bool is_among = !region.box.overlap(main.box).is_empty();
      const bool is_entrance = region.doors == 1 && main.doors == 1 && is_among;
      const bool is_maze = region.inner_walls > 0 && (is_among || 10 * region.cells > main.cells);
      is_kept.push_back(&region == &main || is_entrance || is_maze ||
                        (region.is_marked && is_among));
      if (is_kept.back()) regions.push_back(region.cells);
      if (!is_kept.back() && is_among && region.doors == 0) dropped_regions.push_back(region.cells);
    }
    std::ranges::sort(regions, std::greater());
    std::array<int, 4> by_parity{};
    for_each_block(box, kCells, [&](Pixel cell) {
      if (!is_open(cell)) return;
      const std::uint32_t label = labels[number_of(cell)];
      if (&all[label] == &main) ++by_parity[cell.x / 2 % 2 + 2 * (cell.y / 2 % 2)];
      if (!is_kept[label]) blocks[cell] = kOutside;
    });
    is_outlined = main.cells >= 30 && 40 * std::ranges::min(by_parity) < main.cells;
    measure_box();
  }

  const LatticeInk& ink_;
  /// The faintest first.
  std::vector<UnclearWall> unclear_;
  DisjointSets sets_;
};

}  // namespace

LatticeFloor find_lattice_floor(const LatticeInk& ink, Pixel cells, const MarkedBlocks& marked) {
  return FloorFinder(ink, cells).find(marked);
}

}  // namespace mizmaze::tracing
