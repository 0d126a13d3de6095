// Reiter's model (2005). Ice and its neighbors are receptive: they keep all the water that reaches
// them. No vapor reaches the ice itself, so only its neighbors need to be visited.

#include <utility>

#include "snowflake/growth.hpp"
#include "snowflake/vapor.hpp"
#include "snowflake/weather.hpp"

namespace mizmaze {

Crystal grow_reiter(const SnowflakeOptions& options, const Context& context) {
  Growth growth(options, vapor_margin(options.radius.value_or(0)), true);
  Weather weather(options);
  Vapor vapor(growth.field, static_cast<float>(weather.air().beta));

  struct Receptive {
    HexField::Index cell;
    float water;
  };
  std::vector<Receptive> boundary;
  std::vector<bool> is_receptive(growth.field.size());
  const auto freeze = [&](HexField::Index cell) {
    growth.freeze(cell);
    vapor.close(cell);
    is_receptive[cell] = true;
    for (const HexField::Index neighbor : growth.field.neighbors(cell)) {
      if (is_receptive[neighbor]) continue;
      is_receptive[neighbor] = true;
      boundary.push_back({neighbor, std::exchange(vapor[neighbor], 0)});
    }
  };
  freeze(growth.field.at(0, 0));

  std::vector<HexField::Index> full;
  while (growth.next_step(context)) {
    const Air& air = weather.follow(growth);
    vapor.set_density(static_cast<float>(air.beta));
    vapor.diffuse(static_cast<float>(1 - air.alpha / 2), static_cast<float>(air.alpha / 12));
    full.clear();
    for (auto& [cell, water] : boundary) {
      water = water + static_cast<float>(air.gamma) + std::exchange(vapor[cell], 0);
      if (water >= 1) full.push_back(cell);
    }
    if (full.empty()) continue;
    std::erase_if(boundary, [](const Receptive& receptive) { return receptive.water >= 1; });
    for (const HexField::Index cell : full) freeze(cell);
  }
  return growth.crystal(growth.ages());
}

}  // namespace mizmaze
