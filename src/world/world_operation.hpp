#pragma once

#include "recipe/operation.hpp"

namespace mizmaze {

const Operation& world_operation();

}  // namespace mizmaze
