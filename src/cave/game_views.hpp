#pragma once

#include <vector>

#include "figure/map_objects.hpp"
#include "formats/data/flat_json.hpp"
#include "formats/data/json_writer.hpp"
#include "formats/data/report.hpp"
#include "mizmaze/cave.hpp"

// What arenas and side-on levels add to a cave's map, statistics and saved form.

namespace mizmaze {

void add_starts(std::vector<MapObject>& objects, const Cave& arena);
void describe_arena(Report& report, const Cave& cave);
void save_arena(JsonWriter& json, const Cave& cave);
/// The cave has its walls already.
void read_arena(const FlatJson& json, Cave& cave);

void add_aids(std::vector<MapObject>& objects, const SideView& side);
void describe_side_view(Report& report, const Cave& cave, CellId start, const Context& context);
void save_side_view(JsonWriter& json, const SideView& side);
void read_side_view(const FlatJson& json, Cave& cave);

}  // namespace mizmaze
