#pragma once

#include <cstdint>
#include <string_view>

#include "mizmaze/snowflake.hpp"

namespace mizmaze {

inline constexpr std::uint32_t kMostSnowRadius = 1000;
inline constexpr std::uint32_t kMostSnowSteps = 100'000'000;
inline constexpr std::uint32_t kMostSheetFlakes = 100;

constexpr std::uint32_t usual_snow_radius(SnowflakeModel model) {
  if (model == SnowflakeModel::Hao) return 22;
  return model == SnowflakeModel::Packard ? 54 : 200;
}

/// Throws, naming the option, unless the value lies in the range.
void check_snow_option(std::string_view option, double value, double least, double most);
/// Throws if there is no such model, or the flakes are over the limits.
void check_snowflake_size(SnowflakeModel model, std::uint64_t radius, std::uint64_t count);

}  // namespace mizmaze
