#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/autotile/tile_rows.hpp"
#include "formats/tiled/document/tile_data.hpp"
#include "mizmaze/maze.hpp"

namespace mizmaze {

inline constexpr std::string_view kFactsProperty = "mizmaze-facts";

/// A hash that tells whether something is still as mizmaze wrote it. Maps store these, so the way
/// that they are worked out may never change.
class Digest {
 public:
  Digest& add(std::uint64_t number);
  Digest& add(std::string_view text);
  /// Twelve hexadecimal digits.
  std::string text() const;

 private:
  std::uint64_t state_ = 0;
};

/// What a map's tiles do not show of its subject, and what mizmaze wrote into it. With these, a map
/// is read back without its recipe, and a person's edits can be told from the rest.
struct MapFacts {
  bool is_maze = false;
  bool is_dungeon = false;
  bool is_ruined = false;
  TileBorder border;
  bool is_inverted = false;
  /// For a side-on level, and for an arena.
  std::optional<Jump> jump;
  std::optional<Arena> arena;
  /// Whether the subject had a start or a goal of its own, and not only those that a level picks.
  bool has_ends = false;
  /// Their order, unless that is by cell and side.
  std::vector<Door> doors;
  std::string layer_name;

  /// The fingerprint of the walls' layer. Empty if those walls go back to a person's edits.
  std::string walls;
  /// Those of the objects, by their types.
  std::map<std::string, std::vector<std::string>, std::less<>> marks;
  /// That of the copy of a user's sheet beside the map.
  std::string sheet;
  /// That of a map which was converted from another, together with the other's name.
  std::string copy;
};

std::string facts_text(const MapFacts& facts);
/// Empty if the text is damaged.
std::optional<MapFacts> parse_facts(std::string_view text);

/// Of a mark. Only a lock's and a key's label counts.
std::string fingerprint_of_squares(Bounds squares, std::string_view type, std::string_view label);
std::string fingerprint_of_polygon(std::span<const MapPoint> points);
/// A tile counts only as none, as a wall of the tileset that starts at `first_own_tile`, or as any
/// other.
std::string fingerprint_of_walls(std::span<const GlobalTile> tiles, Size size,
                                 GlobalTile first_own_tile);

}  // namespace mizmaze
