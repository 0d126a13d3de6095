#pragma once

#include "recipe/operation.hpp"
#include "recipe/read_request.hpp"

namespace mizmaze {

const Operation& cave_operation();

Plan plan_read_cave(Arguments& arguments, Cave cave, const ReadRequest& request);

}  // namespace mizmaze
