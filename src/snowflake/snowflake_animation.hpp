#pragma once

#include "figure/figure.hpp"
#include "mizmaze/figure.hpp"
#include "mizmaze/make_snowflake.hpp"

namespace mizmaze {

/// The growth from the first cell.
Animation animate_snowflake(const SnowflakeOptions& options);

}  // namespace mizmaze
