#pragma once

#include "recipe/operation.hpp"

namespace mizmaze {

const Operation& life_operation();

}  // namespace mizmaze
