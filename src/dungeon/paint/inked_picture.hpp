#pragma once

#include "cave/paint/cave_colors.hpp"
#include "draw/scene.hpp"
#include "dungeon/paint/dungeon_look.hpp"
#include "mizmaze/dungeon.hpp"

namespace mizmaze {

/// A map as game masters draw it. Each square takes exactly `look.cell` pixels, with no margin, so
/// that a virtual tabletop's grid lines up with it.
Scene inked_scene(const Dungeon& dungeon, const DungeonLook& look, const Style& style,
                  const CaveColors& colors, const Route& route);

/// Makes the scene higher, and says under the map what those symbols mean that it has.
void add_symbol_legend(Scene& scene, const Dungeon& dungeon, const DungeonLook& look,
                       const Style& style);

}  // namespace mizmaze
