#pragma once

#include "recipe/operation.hpp"

namespace mizmaze {

const Operation& census_operation();

}  // namespace mizmaze
