#include "textbook_snowflake.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace mizmaze::bench {
namespace {

bool attaches(const Air& air, int icy_neighbors, double liquid, double nearby_vapor) {
  if (icy_neighbors < 3) return liquid >= air.beta;
  return icy_neighbors > 3 || liquid >= 1 || (liquid >= air.alpha && nearby_vapor < air.theta);
}

}  // namespace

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
      if (attaches(air, icy[i], liquid[i], nearby)) {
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
