#pragma once

#include <string>

#include "publish/dataset/item_maker.hpp"

// An item as squares, in the codes of HRM and TRM: 0 for padding, and 1 to 5 for wall, floor,
// start, goal and path.

namespace mizmaze {

/// With the padding.
Size raster_size(const DatasetPlan& plan);

/// Appends a solved item's puzzle to `inputs`, and the same with its path to `labels`.
void append_rasters(const DatasetPlan& plan, ItemMaker& item, std::string& inputs,
                    std::string& labels);

}  // namespace mizmaze
