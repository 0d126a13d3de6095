#pragma once

#include "formats/data/flat_json.hpp"
#include "formats/data/json_writer.hpp"
#include "grid/polygons.hpp"

namespace mizmaze {

void write_polygons(JsonWriter& json, const Polygons& polygons);
Polygons read_polygons(const FlatJson& json);

}  // namespace mizmaze
