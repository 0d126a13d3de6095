#include "formats/map/movingai_map.hpp"
#include "formats/map/movingai_scenarios.hpp"
#include "recipe/given_file.hpp"

namespace mizmaze {

std::vector<Scenario> solve_scenarios(const InputFile& map, const InputFile& scenarios,
                                      const Context& context) {
  GivenFile file(map, {}, context);
  // Only MovingAI's own format has water.
  const OctileMap squares = file.input().format().is_named("map")
                                ? read_movingai_map(file.input().text())
                                : octile_map_of(file.subject(), "--scen");
  return solve_scenarios_on(squares, scenarios, context);
}

}  // namespace mizmaze
