#include "snowflake/growth.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "base/work.hpp"
#include "grid/snowflake.hpp"

namespace mizmaze {

Growth::Growth(const SnowflakeOptions& options, int margin, bool is_symmetric)
    : radius(static_cast<int>(options.radius.value_or(0))),
      most_steps(options.steps.value_or(kMostSnowSteps)),
      field(radius + margin, is_symmetric),
      frozen_at(field.size()) {}

bool Growth::next_step(const Context& context) {
  constexpr std::uint32_t kPatience = 20'000;
  constexpr std::uint32_t kStepsBetweenReports = 64;
  if (reach >= radius || step >= most_steps || step - last_freeze >= kPatience) return false;
  if (step % kStepsBetweenReports == 0) report(context, "growing", reach, radius);
  ++step;
  return true;
}

void Growth::freeze(HexField::Index cell) {
  frozen_at[cell] = step + 1;
  last_freeze = step;
  reach = std::max(reach, field.ring(cell));
}

std::vector<float> Growth::ages() const {
  std::vector<float> ages(frozen_at.size());
  std::ranges::transform(frozen_at, ages.begin(),
                         [&](std::uint32_t at) { return static_cast<float>(step + 1 - at); });
  return ages;
}

Crystal Growth::crystal(const std::vector<float>& mass) const {
  float least = std::numeric_limits<float>::max();
  float most = 0;
  for (HexField::Index cell = 0; cell < frozen_at.size(); ++cell) {
    if (!is_ice(cell)) continue;
    least = std::min(least, mass[cell]);
    most = std::max(most, mass[cell]);
  }
  const double scale = most > least ? 65534.0 / (most - least) : 0;

  Crystal whole{.steps = step};
  for (int y = -radius; y <= radius; ++y) {
    for (int x = -radius; x <= radius; ++x) {
      const bool has_ice = std::abs(x - y) <= radius && is_ice(field.at(x, y));
      whole.frozen_at.push_back(has_ice ? frozen_at[field.at(x, y)] : 0);
      whole.thickness.push_back(
          has_ice ? static_cast<std::uint16_t>(1 + (mass[field.at(x, y)] - least) * scale) : 0);
    }
  }
  return whole;
}

}  // namespace mizmaze
