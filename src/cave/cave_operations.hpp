#pragma once

#include "recipe/file_subject.hpp"
#include "recipe/operation.hpp"

namespace mizmaze {

const Operation& cave_operation();

Plan plan_read_cave(Arguments& arguments, Cave cave, const ReadRequest& request);

}  // namespace mizmaze
