#pragma once

#include "mizmaze/context.hpp"
#include "mizmaze/dungeon.hpp"
#include "mizmaze/style.hpp"

namespace mizmaze {

/// What players may see: secret doors and all that lies only behind them are rock, locked doors are
/// plain ones, and nothing lies about. The style may keep the secret rooms.
Dungeon as_players_see(const Dungeon& dungeon, const Style& style, const Context& context);

}  // namespace mizmaze
