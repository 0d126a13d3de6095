#pragma once

#include "recipe/operation.hpp"

namespace mizmaze {

const Operation& render_operation();
const Operation& solve_operation();

}  // namespace mizmaze
