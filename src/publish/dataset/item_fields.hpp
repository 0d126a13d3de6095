#pragma once

#include "publish/dataset/item_maker.hpp"

namespace mizmaze {

/// A number for each of the item's own cells. Some need it to be solved.
Field item_field(ItemMaker& item, ItemField field, const Context& context);

}  // namespace mizmaze
