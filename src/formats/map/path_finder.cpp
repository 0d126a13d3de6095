#include "formats/map/path_finder.hpp"

#include <limits>
#include <optional>
#include <utility>

#include "analysis/jumps/prepared_map.hpp"
#include "base/errors.hpp"
#include "figure/views.hpp"
#include "formats/map/movingai_map.hpp"

namespace mizmaze {
namespace {

/// `query` is its index, if there are several.
CellPosition checked_square(const OctileMap& map, Position at, std::string_view role,
                            std::optional<std::size_t> query = {}) {
  const auto [width, height] = map.size();
  const bool is_inside = at.x >= 0 && at.y >= 0 && at.x < width && at.y < height;
  const CellPosition square{static_cast<std::uint32_t>(at.x), static_cast<std::uint32_t>(at.y)};
  if (is_inside && map.at(square) != Ground::Wall) return square;
  throw bad_input(
      "the {} {},{}{} lies {}; x comes first, and 0,0 is the top left", role, at.x, at.y,
      query ? compose(" of query {}", *query) : Message(),
      is_inside ? Message("in a wall") : compose("outside the map of {}x{}", width, height));
}

}  // namespace

OctileMap squares_for_paths(const Subject& subject) {
  if (!views_of(subject)->has_rows()) throw bad_input("a path finder needs a flat map of squares");
  if (views_of(subject)->map("a path finder").wrap != Wrap::None)
    throw bad_input("a path finder cannot cross the seams of --wrap");
  return octile_map_of(subject, "a path finder");
}

std::shared_ptr<const PreparedMap> prepare_for_paths(OctileMap squares, Moves moves,
                                                     const Context& context) {
  return std::make_shared<const PreparedMap>(
      std::move(squares), Preparation{.has_diagonals = moves == Moves::Eight}, context);
}

PathFinder::PathFinder(const Subject& map, Moves moves, const Context& context)
    : map_(prepare_for_paths(squares_for_paths(map), moves, context)) {}

Size PathFinder::size() const {
  return map_->squares().size();
}

std::vector<Position> PathFinder::path(Position start, Position goal) const {
  const CellPosition from = checked_square(map_->squares(), start, "start");
  const CellPosition to = checked_square(map_->squares(), goal, "goal");
  std::vector<Position> squares;
  for (const CellPosition square : map_->path(from, to)) squares.push_back({square.x, square.y});
  if (!squares.empty()) return squares;
  throw no_answer("no path: wall or water parts {},{} from {},{}", start.x, start.y, goal.x,
                  goal.y);
}

std::vector<double> PathFinder::lengths(std::span<const PathQuery> queries,
                                        const Context& context) const {
  std::vector<std::array<CellPosition, 2>> pairs(queries.size());
  for (std::size_t i = 0; i < queries.size(); ++i) {
    const auto query = queries.size() > 1 ? std::optional(i) : std::nullopt;
    pairs[i] = {checked_square(map_->squares(), queries[i].start, "start", query),
                checked_square(map_->squares(), queries[i].goal, "goal", query)};
  }
  std::vector<double> all;
  for (const std::optional<double> length : map_->lengths(pairs, context))
    all.push_back(length.value_or(std::numeric_limits<double>::infinity()));
  return all;
}

}  // namespace mizmaze
