#include "publish/book/designs.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "base/errors.hpp"
#include "grid/topology.hpp"
#include "maze/algorithms.hpp"
#include "paint/floor_plan.hpp"

namespace mizmaze {
namespace {

using Outline = std::pair<GridKind, std::optional<Shape>>;

/// Plain and shaped ones in turn, each shape on a grid that shows it well.
constexpr std::array<Outline, 18> kUsualMix{{
    {GridKind::Square, {}},
    {GridKind::Polar, {}},
    {GridKind::Square, Shape::Heart},
    {GridKind::Hex, {}},
    {GridKind::Square, Shape::House},
    {GridKind::Triangle, {}},
    {GridKind::Square, {}},
    {GridKind::Hex, Shape::Flower},
    {GridKind::Octagon, {}},
    {GridKind::Square, Shape::Diamond},
    {GridKind::Polar, {}},
    {GridKind::Square, Shape::Star},
    {GridKind::Square, {}},
    {GridKind::Triangle, Shape::Hexagon},
    {GridKind::Square, Shape::Tree},
    {GridKind::Hex, {}},
    {GridKind::Square, Shape::Cross},
    {GridKind::Hex, Shape::Heart},
}};

/// Those with long, winding dead ends, which make the best puzzles.
constexpr std::array kUsualAlgorithms{Algorithm::Backtracker, Algorithm::HuntAndKill,
                                      Algorithm::Backtracker, Algorithm::Wilson,
                                      Algorithm::HuntAndKill};

std::vector<Outline> outlines_for(const BookOptions& options) {
  std::vector<Outline> outlines;
  const auto is_wanted = [](const auto& wanted, const auto& one) {
    return wanted.empty() || std::ranges::count(wanted, one) > 0;
  };
  if (options.shapes.empty()) {
    for (const Outline& outline : kUsualMix) {
      if (is_wanted(options.grids, outline.first)) outlines.push_back(outline);
    }
    return outlines;
  }
  for (const std::optional<Shape> shape : options.shapes) {
    for (const GridKind grid : {GridKind::Square, GridKind::Polar, GridKind::Hex,
                                GridKind::Triangle, GridKind::Octagon}) {
      // Rings have a shape of their own.
      if (is_wanted(options.grids, grid) && (grid != GridKind::Polar || !shape))
        outlines.emplace_back(grid, shape);
    }
  }
  return outlines;
}

}  // namespace

double Design::least_across() const {
  if (!shape) return grid == GridKind::Square || grid == GridKind::Hex ? 4 : 6;
  const bool is_slender = shape == Shape::Star || shape == Shape::Tree || shape == Shape::Moon ||
                          shape == Shape::Flower || shape == Shape::Ring;
  if (is_slender) return 19;
  return shape == Shape::Diamond || shape == Shape::Cross ? 9 : 13;
}

double Design::aspect(double page_aspect) const {
  return shape || grid == GridKind::Polar ? 1 : page_aspect;
}

std::vector<Design> designs_for(const BookOptions& options) {
  const std::vector<Outline> outlines = outlines_for(options);
  if (outlines.empty())
    throw bad_input("--grid polar takes no --shape; add --shape none, or another --grid");
  std::vector<Algorithm> algorithms = options.algorithms;
  if (algorithms.empty()) algorithms.assign(kUsualAlgorithms.begin(), kUsualAlgorithms.end());
  std::vector<Design> designs;
  for (std::size_t round = 0; round < algorithms.size(); ++round) {
    for (std::size_t i = 0; i < outlines.size(); ++i) {
      const Design design{outlines[i].first, outlines[i].second,
                          algorithms[(round + i) % algorithms.size()]};
      const bool is_rectangle = design.grid == GridKind::Square && !design.shape;
      if (is_rectangle || !needs_rows(design.algorithm)) designs.push_back(design);
    }
  }
  if (designs.empty()) throw bad_input("this --algorithm needs --grid square and --shape none");
  return designs;
}

EndsChoice ends_for_print(const Grid& grid) {
  const FloorPlan plan(grid);
  const bool is_round = grid.layout().kind == GridKind::Polar;
  // The entrance is the cell whose opening lies highest, and of those the leftmost. The exit is
  // the lowest and rightmost.
  const auto best_cell = [&](double sign) {
    std::pair<double, CellId> best{std::numeric_limits<double>::infinity(), 0};
    for (CellId cell = 0; cell < grid.cell_count(); ++cell) {
      for (unsigned side = 0; grid.has(cell) && side < side_count(grid, cell); ++side) {
        if (edge_on_side(grid, cell, side)) continue;
        const Point beyond = plan.gate(cell, side, 1);
        best = std::min(best, {std::round(sign * (1e4 * beyond.y + beyond.x) * 10), cell});
      }
    }
    return best.second;
  };
  const CellId start = best_cell(1);
  if (is_round) {
    const auto first_of_ring =
        static_cast<CellId>(grid.cell_count() - polar_ring_sizes(grid.height()).back());
    return {EndsRule::Cells, {start - first_of_ring, grid.height() - 1}, {}};
  }
  const CellId goal = best_cell(-1);
  return {EndsRule::Cells,
          {start % grid.width(), start / grid.width()},
          {goal % grid.width(), goal / grid.width()}};
}

}  // namespace mizmaze
