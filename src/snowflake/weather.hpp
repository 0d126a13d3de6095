#pragma once

#include <vector>

#include "snowflake/growth.hpp"

namespace mizmaze {

/// The air that a falling crystal meets, by how far it has grown.
class Weather {
 public:
  explicit Weather(const SnowflakeOptions& options);

  const Air& air() const { return air_by_reach_[position_]; }
  /// Keeps up with the growth. A crystal that has stalled falls on into other air.
  const Air& follow(const Growth& growth);

 private:
  std::vector<Air> air_by_reach_;
  std::size_t position_ = 0;
};

}  // namespace mizmaze
