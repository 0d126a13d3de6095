#include "grid/grid.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "grid/polygons.hpp"
#include "grid/tiling.hpp"

namespace mizmaze {
namespace {

/// The pixels along one side of a picture that a cell covers: at least one.
struct Span {
  std::uint32_t begin;
  std::uint32_t end;
};

Span lattice_span(std::uint64_t cell, std::uint64_t cells, std::uint64_t pixels) {
  if (pixels < cells) {
    const auto middle = static_cast<std::uint32_t>((2 * cell + 1) * pixels / (2 * cells));
    return {middle, middle + 1};
  }
  return {static_cast<std::uint32_t>(cell * pixels / cells),
          static_cast<std::uint32_t>((cell + 1) * pixels / cells)};
}

Span tiling_span(double center, double extent, std::uint32_t pixels) {
  constexpr double kReach = 0.3;
  // The odd offset keeps cells off pixel borders, where a sine's last digit would decide.
  const auto pixel = [&](double at) {
    return static_cast<std::uint32_t>(std::clamp(at / extent * pixels + 1e-6, 0.0, pixels - 1.0));
  };
  if (pixels <= 2 * extent) return {pixel(center), pixel(center) + 1};
  return {pixel(center - kReach), pixel(center + kReach) + 1};
}

bool is_mostly_set(const BitPlane& picture, Span columns, Span rows) {
  std::int64_t lead = 0;
  for (std::uint32_t y = rows.begin; y < rows.end; ++y) {
    for (std::uint32_t x = columns.begin; x < columns.end; ++x) lead += picture.get(x, y) ? 1 : -1;
  }
  return lead >= 0;
}

BitPlane lattice_presence(Size size, const BitPlane& picture) {
  if (picture.size() == size) return picture;
  std::vector<Span> columns;
  for (std::uint32_t x = 0; x < size.width; ++x)
    columns.push_back(lattice_span(x, size.width, picture.width()));
  BitPlane presence(size);
  for (std::uint32_t y = 0; y < size.height; ++y) {
    const Span rows = lattice_span(y, size.height, picture.height());
    if (y > 0 && lattice_span(y - 1, size.height, picture.height()).begin == rows.begin) {
      std::ranges::copy(presence.row(y - 1), presence.row(y).begin());
      continue;
    }
    for (std::uint32_t x = 0; x < size.width; ++x)
      presence.set(x, y, is_mostly_set(picture, columns[x], rows));
  }
  return presence;
}

BitPlane tiling_presence(const Tiling& tiling, const BitPlane& picture) {
  BitPlane presence({tiling.cell_count(), 1});
  for (CellId cell = 0; cell < tiling.cell_count(); ++cell) {
    const Point center = tiling.centers[cell % tiling.cells_per_floor()];
    presence.set(
        cell, 0,
        is_mostly_set(picture, tiling_span(center.x, tiling.floor_extent.x, picture.width()),
                      tiling_span(center.y, tiling.floor_extent.y, picture.height())));
  }
  return presence;
}

/// Each pixel is inside if the nearest cell is.
BitPlane picture_of_presence(const Tiling& tiling, const BitPlane& presence, Size size) {
  BitPlane picture(size);
  BitPlane is_known(size);
  std::vector<std::pair<std::uint32_t, std::uint32_t>> known;
  const auto set = [&](std::uint32_t x, std::uint32_t y, bool is_inside) {
    if (x >= size.width || y >= size.height || is_known.get(x, y)) return;
    is_known.set(x, y);
    picture.set(x, y, is_inside);
    known.emplace_back(x, y);
  };
  for (CellId cell = 0; cell < tiling.cells_per_floor(); ++cell) {
    const Point center = tiling.centers[cell];
    set(tiling_span(center.x, tiling.floor_extent.x, size.width).begin,
        tiling_span(center.y, tiling.floor_extent.y, size.height).begin, presence.get(cell, 0));
  }
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked.
  for (std::size_t i = 0; i < known.size(); ++i) {
    const auto [x, y] = known[i];
    const bool is_inside = picture.get(x, y);
    set(x - 1, y, is_inside);
    set(x + 1, y, is_inside);
    set(x, y - 1, is_inside);
    set(x, y + 1, is_inside);
  }
  return picture;
}

void check_surface(const GridLayout& layout) {
  const bool is_closed = layout.surface == Surface::Cube || layout.surface == Surface::Sphere;
  const bool is_cube = layout.kind == GridKind::Cube;
  if (layout.floors > 1 && (layout.surface != Surface::Flat || layout.splits > 0))
    throw bad_input(
        "--surface and --labyrinth need one floor; leave out the third number of --size");
  if (is_closed != is_cube || (is_cube && layout.wrap != Wrap::None))
    throw bad_input("--surface cube and sphere have square cells, and no sides to --wrap");
  if (is_cube && layout.size.width != layout.size.height)
    throw bad_input("--size for --surface cube or sphere is one number, the cells along a face");
  if (layout.surface == Surface::Cylinder && layout.wrap != Wrap::Ring)
    throw bad_input("--surface cylinder joins left to right itself; leave out --wrap");
  if (layout.splits > 0 && layout.kind == GridKind::Square)
    throw bad_input("square cells are not split; double the size instead");
}

bool have_same_cells(const Tiling* first, const Tiling* second) {
  if (first == second || first == nullptr || second == nullptr) return true;
  return first->polygons == second->polygons || *first->polygons == *second->polygons;
}

}  // namespace

Grid GridInternals::of_table(const GridLayout& layout, Tiling tiling) {
  Grid grid(Size{1, 1});
  grid.layout_ = layout;
  grid.tiling_ = std::make_shared<const Tiling>(std::move(tiling));
  return grid;
}

BitPlane coarsest_mask(const Grid& grid, const BitPlane& picture) {
  if (grid.is_lattice()) {
    const bool is_coarse = picture.width() <= grid.width() && picture.height() <= grid.height();
    if (is_coarse || grid.cell_count() > limits::kAnalyzedCells) return picture;
    return lattice_presence(grid.size(), picture);
  }
  // At two pixels to a unit, each cell has a pixel of its own, and looks at no other.
  const Tiling& tiling = own_tiling(grid);
  const Size size{static_cast<std::uint32_t>(2 * tiling.floor_extent.x),
                  static_cast<std::uint32_t>(2 * tiling.floor_extent.y)};
  if (picture.size().area() <= size.area()) return picture;
  const BitPlane presence = tiling_presence(tiling, picture);
  BitPlane coarse = picture_of_presence(tiling, presence, size);
  return tiling_presence(tiling, coarse) == presence ? coarse : picture;
}

Grid::Grid(const GridLayout& layout) : layout_(layout) {
  limits::checked_size(layout.size);
  if (layout.wrap == Wrap::TurnedKlein) {
    throw bad_input("--wrap turned-klein is only for automata; use klein");
  }
  if (layout.wrap == Wrap::Endless)
    throw bad_input("--wrap endless is only for elementary automata; see mizmaze world");
  check_surface(layout);
  if (layout.kind != GridKind::Square || layout.floors != 1) {
    tiling_ = std::make_shared<const Tiling>(make_tiling(layout));
  }
}

Grid Grid::masked(const BitPlane& picture) const {
  if (picture.size().area() == 0) throw bad_input("the mask is empty");
  limits::check_outlined_cells(cell_count());
  return with_presence(
      *this, is_lattice() ? lattice_presence(size(), picture) : tiling_presence(*tiling_, picture));
}

Grid with_presence(Grid grid, BitPlane presence) {
  if (presence.size() !=
      (grid.is_lattice() ? grid.size() : Size{own_tiling(grid).cell_count(), 1})) {
    throw bad_input("the mask must have one bit for each cell");
  }
  const std::uint64_t present = presence.count();
  if (present == 0) {
    throw bad_input(
        "the mask is empty at --size {}x{}: it covers no cell; use a larger size or a bolder "
        "outline",
        grid.width(), grid.height());
  }
  const bool is_whole = present == grid.cell_count();
  GridInternals::set_presence(
      grid, is_whole ? nullptr : std::make_shared<const BitPlane>(std::move(presence)));
  return grid;
}

std::uint64_t Grid::cell_count() const {
  return is_lattice() ? size().area() : tiling_->cell_count();
}

std::uint64_t Grid::edge_count() const {
  return is_lattice() ? 2 * size().area() : tiling_->edges.size();
}

bool Grid::operator==(const Grid& other) const {
  const bool both_masked = presence_ && other.presence_;
  return layout_ == other.layout_ && have_same_cells(tiling_.get(), other.tiling_.get()) &&
         (both_masked ? *presence_ == *other.presence_ : presence_ == other.presence_);
}

}  // namespace mizmaze
