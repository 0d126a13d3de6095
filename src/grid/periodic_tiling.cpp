// Grids that repeat in rows and columns. Each kind only says where a cell's corners lie on a
// lattice of whole numbers. Two sides are one edge if their midpoints coincide once the seams are
// folded.

#include <algorithm>
#include <array>
#include <numbers>
#include <optional>

#include "base/errors.hpp"
#include "grid/names.hpp"
#include "grid/tiling.hpp"
#include "grid/wrap.hpp"

namespace mizmaze {
namespace {

using std::numbers::sqrt2;
using std::numbers::sqrt3;
using Corners = std::span<const Position>;

struct Motif {
  /// From one cell to the next along x and y, on the corners' lattice.
  Position pitch;
  /// How far the last cell reaches past that.
  Position overhang;
  /// The corners of the cell at x, y, clockwise, relative to `pitch` times its position.
  Corners (*corners)(std::uint32_t x, std::uint32_t y);
  Point (*place)(Position corner);
};

constexpr std::array<Position, 4> kSquare{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
constexpr std::array<Position, 6> kHexagon{{{0, 1}, {1, 0}, {2, 1}, {2, 3}, {1, 4}, {0, 3}}};
constexpr std::array<Position, 6> kShiftedHexagon{{{1, 1}, {2, 0}, {3, 1}, {3, 3}, {2, 4}, {1, 3}}};
constexpr std::array<Position, 3> kPointingUp{{{0, 1}, {1, 0}, {2, 1}}};
constexpr std::array<Position, 3> kPointingDown{{{0, 0}, {2, 0}, {1, 1}}};
constexpr std::array<Position, 8> kOctagon{
    {{1, 0}, {2, 0}, {3, 1}, {3, 2}, {2, 3}, {1, 3}, {0, 2}, {0, 1}}};
constexpr std::array<Position, 4> kSmallSquare{{{1, 1}, {2, 1}, {2, 2}, {1, 2}}};

Point scaled(Position corner, double x_unit, double y_unit) {
  return {static_cast<double>(corner.x) * x_unit, static_cast<double>(corner.y) * y_unit};
}

/// The lattice's lines are spaced in turn by an octagon's slant and by its side.
Point place_octagon_corner(Position corner) {
  constexpr double kSide = 0.7;
  const Point slants =
      scaled({(corner.x + 1) / 2, (corner.y + 1) / 2}, kSide / sqrt2, kSide / sqrt2);
  return slants + scaled({corner.x / 2, corner.y / 2}, kSide, kSide);
}

Motif motif_of(GridKind kind) {
  using Index = std::uint32_t;
  switch (kind) {
    case GridKind::Hex:
      return {{2, 3},
              {1, 1},
              [](Index, Index y) { return Corners(y % 2 == 0 ? kHexagon : kShiftedHexagon); },
              [](Position corner) { return scaled(corner, 0.5, 0.5 / sqrt3); }};
    case GridKind::Triangle:
      return {
          {1, 1},
          {1, 0},
          [](Index x, Index y) { return Corners((x + y) % 2 == 0 ? kPointingUp : kPointingDown); },
          [](Position corner) { return scaled(corner, 0.7, 0.7 * sqrt3); }};
    case GridKind::Octagon:
      return {{2, 2},
              {1, 1},
              [](Index x, Index y) {
                return (x + y) % 2 == 0 ? Corners(kOctagon) : Corners(kSmallSquare);
              },
              place_octagon_corner};
    default:
      return {{1, 1},
              {0, 0},
              [](Index, Index) { return Corners(kSquare); },
              [](Position corner) { return scaled(corner, 1, 1); }};
  }
}

/// A number for each point of a lattice, where the points on the two sides of a seam are one.
class FoldedLattice {
 public:
  /// `scale` is 1 for corners, and 2 for the sums of two corners that stand for midpoints.
  FoldedLattice(const GridLayout& layout, const Motif& motif, std::int64_t scale)
      : wrap_(layout.wrap),
        period_{scale * motif.pitch.x * layout.size.width,
                scale * motif.pitch.y * layout.size.height},
        mirror_(period_.y + scale * motif.overhang.y),
        stride_(period_.x + scale * motif.overhang.x + 1),
        values_(stride_ * (mirror_ + 1), kNoEdgeId) {
    // With an even number of rows, hexagons match only when mirrored about a row's middle.
    if (layout.kind == GridKind::Hex && wrap_ == Wrap::Klein) mirror_ += scale * motif.pitch.y;
  }

  std::uint32_t& operator[](Position point) {
    if (joins_left_and_right(wrap_) && point.x >= period_.x) {
      const bool flips = is_twisted(wrap_) && point.x / period_.x % 2 == 1;
      point = {point.x % period_.x, flips ? mirror_ - point.y : point.y};
    }
    if (joins_top_and_bottom(wrap_)) point.y %= period_.y;
    return values_[point.y * stride_ + point.x];
  }

 private:
  Wrap wrap_;
  Position period_;
  std::int64_t mirror_;
  std::int64_t stride_;
  std::vector<std::uint32_t> values_;
};

class Builder {
 public:
  explicit Builder(const GridLayout& layout)
      : layout_(layout),
        motif_(motif_of(layout.kind)),
        corner_at_({.size = layout.size}, motif_, 1),
        side_at_(layout, motif_, 2) {
    if (layout.wrap != Wrap::None) post_at_.emplace(layout, motif_, 1);
  }

  Tiling build() && {
    const auto [width, height] = layout_.size;
    tiling_.floor_extent = periodic_extent(layout_);
    reserve();
    if (layout_.kind == GridKind::Square) {
      tiling_.edges.resize(2 * layout_.size.area());
      for (std::uint32_t y = 0; y <= height; ++y) {
        for (std::uint32_t x = 0; x <= width; ++x) add_corner({x, y});
      }
    }
    for (std::uint32_t y = 0; y < height; ++y) {
      for (std::uint32_t x = 0; x < width; ++x) add_cell(x, y);
    }
    return std::move(tiling_);
  }

 private:
  /// A table that grows is held twice while it moves, which would set the peak of memory.
  void reserve() {
    const auto cells = static_cast<std::size_t>(layout_.size.area());
    const std::size_t sides_of_two = motif_.corners(0, 0).size() + motif_.corners(1, 0).size();
    const std::size_t sides = (cells + 1) / 2 * sides_of_two;
    // By Euler's formula, and for the outline.
    const std::size_t corners =
        sides / 2 - cells + 3 * (std::size_t{layout_.size.width} + layout_.size.height);
    tiling_.centers.reserve(cells);
    tiling_.first_side.reserve(cells + 1);
    tiling_.sides.reserve(sides);
    cell_of_side_.reserve(sides);
    tiling_.edges.reserve(sides / 2);
    tiling_.corners.reserve(corners);
    tiling_.posts.reserve(corners);
  }

  std::uint32_t add_corner(Position position) {
    std::uint32_t& corner = corner_at_[position];
    if (corner != kNoEdgeId) return corner;
    corner = static_cast<std::uint32_t>(tiling_.corners.size());
    const Point point = motif_.place(position);
    tiling_.corners.push_back(point);
    std::uint32_t post = corner;
    if (post_at_) post = (*post_at_)[position] = std::min((*post_at_)[position], corner);
    tiling_.posts.push_back(post);
    return corner;
  }

  void add_cell(std::uint32_t x, std::uint32_t y) {
    const Corners polygon = motif_.corners(x, y);
    const auto corner = [&](std::size_t i) {
      const Position offset = polygon[i % polygon.size()];
      return Position{motif_.pitch.x * x + offset.x, motif_.pitch.y * y + offset.y};
    };
    Point sum;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const auto side = static_cast<std::uint32_t>(tiling_.sides.size());
      tiling_.sides.push_back({add_corner(corner(i))});
      sum = sum + motif_.place(corner(i));
      cell_of_side_.push_back(tiling_.cell_count());
      std::uint32_t& twin =
          side_at_[{corner(i).x + corner(i + 1).x, corner(i).y + corner(i + 1).y}];
      if (twin != kNoEdgeId) join(twin, side);
      twin = side;
    }
    tiling_.centers.push_back(sum * (1.0 / static_cast<double>(polygon.size())));
    tiling_.first_side.push_back(static_cast<std::uint32_t>(tiling_.sides.size()));
  }

  void join(std::uint32_t first, std::uint32_t second) {
    auto edge = static_cast<std::uint32_t>(tiling_.edges.size());
    if (layout_.kind == GridKind::Square) {
      // The lattice numbers an edge after the cell whose east or south side it is.
      const auto is_east_or_south = [](std::uint32_t side) {
        return side % 4 == 1 || side % 4 == 2;
      };
      if (!is_east_or_south(first)) std::swap(first, second);
      edge = 2 * cell_of_side_[first] + first % 4 - 1;
    } else {
      tiling_.edges.emplace_back();
    }
    tiling_.edges[edge] = {cell_of_side_[first], cell_of_side_[second]};
    tiling_.sides[first].edge = tiling_.sides[second].edge = edge;
  }

  GridLayout layout_;
  Motif motif_;
  FoldedLattice corner_at_;
  /// Only a seam makes one post of two corners.
  std::optional<FoldedLattice> post_at_;
  FoldedLattice side_at_;
  std::vector<CellId> cell_of_side_;
  Tiling tiling_;
};

}  // namespace

std::string_view parity_needed(const GridLayout& layout) {
  const bool even_width = layout.size.width % 2 == 0;
  const bool even_height = layout.size.height % 2 == 0;
  if (layout.kind == GridKind::Square || layout.wrap == Wrap::None) return {};
  if (joins_top_and_bottom(layout.wrap) && !even_height) return "an even height";
  if (layout.kind == GridKind::Hex)
    return layout.wrap == Wrap::Moebius && even_height ? "an odd height" : "";
  if (!is_twisted(layout.wrap)) return even_width ? "" : "an even width";
  if (layout.kind == GridKind::Triangle) {
    return even_width == even_height ? "" : "a width and a height that are both even or both odd";
  }
  return even_width != even_height ? "" : "one even side and one odd side";
}

Point periodic_extent(const GridLayout& layout) {
  // Every motif repeats after two cells, so the last two rows and columns reach farthest.
  const Motif motif = motif_of(layout.kind);
  const auto [width, height] = layout.size;
  Point extent;
  for (std::uint32_t y = height - std::min(height, 2U); y < height; ++y) {
    for (std::uint32_t x = width - std::min(width, 2U); x < width; ++x) {
      for (const Position offset : motif.corners(x, y)) {
        const Point corner =
            motif.place({motif.pitch.x * x + offset.x, motif.pitch.y * y + offset.y});
        extent = {std::max(extent.x, corner.x), std::max(extent.y, corner.y)};
      }
    }
  }
  return extent;
}

Tiling make_periodic_tiling(const GridLayout& layout) {
  if (const std::string_view needed = parity_needed(layout); !needed.empty()) {
    throw bad_input("--wrap {} cannot close --grid {} at --size {}x{}; it needs {}",
                    name_of(layout.wrap, kWrapNames), name_of(layout.kind, kGridNames),
                    layout.size.width, layout.size.height, needed);
  }
  if (layout.kind == GridKind::Triangle && layout.size.width == 1 && layout.size.height > 2) {
    throw bad_input("--grid triangle falls apart in one column; --size needs a width of 2 or more");
  }
  return Builder(layout).build();
}

}  // namespace mizmaze
