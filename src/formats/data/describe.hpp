#pragma once

#include "formats/data/report.hpp"
#include "mizmaze/figure.hpp"
#include "mizmaze/statistics.hpp"

namespace mizmaze {

/// What `mizmaze stats` prints. `source` is the map that the subject was read from, if any.
Report describe(const Subject& subject, const Context& context, const MapSource* source = nullptr);

/// The lines that every subject starts with.
void add_surface(Report& report, std::string_view kind, Size size, Wrap wrap);

/// Those that a cave's floor has as a maze does.
void add_structure(Report& report, const MazeStatistics& figures);

}  // namespace mizmaze
