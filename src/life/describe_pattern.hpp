#pragma once

#include <vector>

#include "formats/data/report.hpp"
#include "mizmaze/census.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/pattern.hpp"

namespace mizmaze {

void describe_pattern(Report& report, const Pattern& pattern, const Context& context);

/// With their common names, under Conway's Life.
void add_objects(Report& report, const std::vector<CountedObject>& objects, const Rule& rule);

}  // namespace mizmaze
