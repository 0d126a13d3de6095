#pragma once

#include "recipe/operation.hpp"

namespace mizmaze {

const Operation& snowflake_operation();

}  // namespace mizmaze
