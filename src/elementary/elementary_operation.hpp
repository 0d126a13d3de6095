#pragma once

#include "recipe/operation.hpp"

namespace mizmaze {

const Operation& elementary_operation();

}  // namespace mizmaze
