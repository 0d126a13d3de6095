#pragma once

#include "recipe/read_request.hpp"
#include "recipe/operation.hpp"

namespace mizmaze {

const Operation& cave_operation();

Plan plan_read_cave(Arguments& arguments, Cave cave, const ReadRequest& request);

}  // namespace mizmaze
