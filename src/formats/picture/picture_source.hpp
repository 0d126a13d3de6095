#pragma once

#include <array>
#include <string>
#include <vector>

#include "formats/picture/pixel_rows.hpp"
#include "formats/tracing/cell_places.hpp"
#include "formats/tracing/end_clues.hpp"
#include "mizmaze/figure.hpp"
#include "mizmaze/message.hpp"

namespace mizmaze {

/// Another program's picture, ready to be decoded.
struct Picture {
  std::string name;
  /// It holds all that it needs.
  PixelRows rows;
  /// These pixels for each of the file's own, which differ only in an SVG.
  double zoom = 1;
  /// Whether noise hides which pixels had the same color.
  bool is_lossy = false;
};

/// The picture that a maze or a map was read from, and what was unclear in it.
struct PictureSource {
  Picture picture;
  CellPlaces places;
  std::vector<tracing::DoorClue> doors;
  /// In pixels; 0 for a map, which has none.
  double corridor_width = 0;
  /// Whether a solution's PNG is the picture with a line on it, since no other look is asked for.
  bool is_backdrop = false;

  /// Walls that may be gaps, and cells whose ink may be a wall.
  std::vector<std::array<CellId, 2>> doubtful_walls;
  std::vector<CellId> doubtful_cells;
  /// Whether a maze without a path may have been misread.
  bool may_be_misread = false;
  /// If it shows no ends: what it has instead.
  Message in_place_of_ends;
  /// For a map: whether it looks like one, and whether it is closed, so that any two places that
  /// lie far apart make a fair start and goal.
  bool is_map = true;
  bool suggests_ends = false;
  /// Whether the user has said which tone is wall, so that advising it is no help.
  bool has_given_walls = false;
  /// Whether `--ends` counts tiles, where a map has no cells.
  bool has_tiles = false;
};

/// Throws if the subject has no ends, or if the solution depends on what was unclear.
void check_picture_can_be_solved(const Subject& subject, const PictureSource* source,
                                 const Context& context);

}  // namespace mizmaze
