#pragma once

#include <optional>

#include "maze/tilesets/canvas.hpp"

namespace mizmaze::tiles {

struct Scheme {
  Color background;
  /// The color of what is drawn, be it walls or corridors.
  Color ink;
};

/// One built-in way to draw a maze.
struct Tileset {
  Scheme plain;
  /// Under a coloring: neutral colors, which do not compete with it.
  Scheme quiet;
  /// How far cells' colors go toward white, so that the darkest still stand out.
  double lift = 0;
  /// The walls' usual share of a tile; 0 if corridors are drawn, and --wall means nothing.
  double wall = 0;
  /// The room round the outline's outer face, in tiles.
  double margin = 0.5;
  void (*draw)(Canvas& canvas, const Parts& parts) = nullptr;
  /// The picture's bounds, if the maze is not seen from straight above. Such pictures do not tile.
  Box (*bounds)(Size cells, double wall) = nullptr;
  /// For such a picture, where marks over a point of the floor are drawn.
  Point (*slant)(Point) = nullptr;
};

extern const Tileset kBlocks;
extern const Tileset kRounded;
extern const Tileset kPipes;
extern const Tileset kArcs;
extern const Tileset kHedge;
extern const Tileset kDungeon;
extern const Tileset kCircuit;
extern const Tileset kRoad;
extern const Tileset kIsometric;

}  // namespace mizmaze::tiles
