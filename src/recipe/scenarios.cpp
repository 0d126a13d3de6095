// Paths on a map that comes from a file.

#include "formats/map/movingai_map.hpp"
#include "formats/map/movingai_scenarios.hpp"
#include "formats/map/path_finder.hpp"
#include "recipe/given_file.hpp"

namespace mizmaze {
namespace {

/// Only MovingAI's own format has water.
std::optional<OctileMap> read_own_grounds(const GivenFile& file) {
  if (!file.input().format().is_named("map")) return std::nullopt;
  return read_movingai_map(file.input().text());
}

}  // namespace

std::vector<Scenario> solve_scenarios(const InputFile& map, const InputFile& scenarios,
                                      const Context& context) {
  return solve_scenarios(map, scenarios, Solver::Jps, context);
}

std::vector<Scenario> solve_scenarios(const InputFile& map, const InputFile& scenarios,
                                      Solver solver, const Context& context) {
  if (solver != Solver::Jps && solver != Solver::AStar)
    throw bad_input(
        "scenarios have diagonal steps, which only --solver jps and --solver astar take");
  GivenFile file(map, {}, context);
  std::optional<OctileMap> squares = read_own_grounds(file);
  if (!squares) squares = octile_map_of(file.subject(), "--scen");
  return solve_scenarios_on(*squares, scenarios, solver, context);
}

PathFinder::PathFinder(const InputFile& map, Moves moves, const Context& context) {
  GivenFile file(map, {}, context);
  std::optional<OctileMap> squares = read_own_grounds(file);
  map_ = prepare_for_paths(squares ? *std::move(squares) : squares_for_paths(file.subject()), moves,
                           context);
}

}  // namespace mizmaze
