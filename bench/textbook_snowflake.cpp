#include "textbook_snowflake.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace mizmaze::bench {

std::uint64_t textbook_snowflake(int radius, const Air& air, std::uint32_t steps) {
  const int side = 2 * radius + 3;
  const std::size_t area = static_cast<std::size_t>(side) * side;
  const std::array around{1, side + 1, side, -1, -side - 1, -side};
  std::vector<std::uint8_t> attached(area);
  std::vector<std::uint8_t> icy(area);
  std::vector<double> liquid(area);
  std::vector<double> crystal(area);
  std::vector<double> vapor(area, air.rho);
  std::vector<double> mixed = vapor;
  attached[area / 2] = 1;
  const auto for_each_free_cell = [&](const auto& visit) {
    for (int y = 1; y < side - 1; ++y) {
      for (int i = y * side + 1; i < (y + 1) * side - 1; ++i) {
        if (attached[i] == 0) visit(i);
      }
    }
  };

  for (std::uint32_t step = 0; step < steps; ++step) {
    for_each_free_cell([&](int i) {
      double sum = vapor[i];
      int count = 0;
      for (const int offset : around) {
        sum += attached[i + offset] != 0 ? vapor[i] : vapor[i + offset];
        count += attached[i + offset];
      }
      mixed[i] = sum / 7;
      icy[i] = static_cast<std::uint8_t>(count);
    });
    vapor.swap(mixed);
    for_each_free_cell([&](int i) {
      if (icy[i] == 0) return;
      liquid[i] += (1 - air.kappa) * vapor[i];
      crystal[i] += air.kappa * vapor[i];
      vapor[i] = 0;
    });
    for_each_free_cell([&](int i) {
      if (icy[i] == 0) return;
      double nearby = 0;
      for (const int offset : around) nearby += vapor[i + offset];
      const bool hollow_fills = liquid[i] >= 1 || (liquid[i] >= air.alpha && nearby < air.theta);
      if (icy[i] >= 4 || (icy[i] == 3 ? hollow_fills : liquid[i] >= air.beta)) {
        attached[i] = 1;
        crystal[i] += liquid[i];
        mixed[i] = 0;
      }
    });
    for_each_free_cell([&](int i) {
      if (icy[i] == 0) return;
      vapor[i] += air.mu * liquid[i] + air.gamma * crystal[i];
      liquid[i] *= 1 - air.mu;
      crystal[i] *= 1 - air.gamma;
    });
  }
  return std::ranges::count(attached, 1);
}

}  // namespace mizmaze::bench
