#pragma once

#include "mizmaze/dungeon.hpp"

namespace mizmaze {

/// Throws unless all of its parts lie on its map and refer to each other. Keys and spots may be
/// buried, as in a map that a person is still working on.
void check_dungeon(const Dungeon& dungeon);

}  // namespace mizmaze
