#pragma once

#include "formats/tiled/figure_contents.hpp"
#include "formats/tiled/reading/open_map.hpp"

// Changes to the tile layers of a map that is written again.

namespace mizmaze {

/// Keeps every wall, and gives those of mizmaze's tileset the tiles that suit their neighbors.
void mend_wall_tiles(OpenMap& map, TileBorder border, const Context& context);

/// Puts other walls into the walls' layer, and gives the map their size. With `keeps_tiles`, the
/// user's own tiles stay wherever wall stays wall or floor stays floor. Throws if a smaller size
/// would cut tiles off another layer, unless the context forces it.
void replace_walls(OpenMap& map, const FigureContents& contents, GlobalTile first_own_tile,
                   bool keeps_tiles, const Context& context);

/// The contents' tiles as those of a tileset that starts at this id.
std::vector<GlobalTile> tiles_from_id(const FigureContents& contents, GlobalTile first_own_tile);

}  // namespace mizmaze
