#include "grid/grid.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "base/limits.hpp"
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

}  // namespace

Grid::Grid(const GridLayout& layout) : layout_(layout) {
  limits::checked_size(layout.size);
  if (layout.wrap == Wrap::TurnedKlein) {
    throw bad_input("--wrap turned-klein is only for automata; use klein");
  }
  if (layout.wrap == Wrap::Endless)
    throw bad_input("--wrap endless is only for elementary automata; see mizmaze world");
  if (layout.kind != GridKind::Square || layout.floors != 1) {
    tiling_ = std::make_shared<const Tiling>(make_tiling(layout));
  }
}

Grid Grid::masked(const BitPlane& picture) const {
  if (picture.size().area() == 0) throw bad_input("the mask is empty");
  limits::check_cells(cell_count(), limits::kAnalyzedCells, "a maze with an outline");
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
  return layout_ == other.layout_ &&
         (both_masked ? *presence_ == *other.presence_ : presence_ == other.presence_);
}

}  // namespace mizmaze
