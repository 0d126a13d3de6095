#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/tiled/reading/facts.hpp"
#include "mizmaze/figure.hpp"

namespace mizmaze {

class OpenMap;

/// What a map's walls and objects stand for.
struct MapReading {
  struct Spot {
    Position tile;
    /// Empty if it is not on floor.
    std::optional<CellId> cell;
    /// `spot`, `treasure` or `enemy`.
    std::string_view type;
  };

  Subject subject;
  /// Says which start or goal is not on floor, and is therefore missing from the subject.
  std::string buried_end;
  std::vector<Spot> spots;
};

/// A map that was read. A figure keeps it, so that the maps written from it lose nothing.
struct MapSource {
  InputFile file;
  /// The layer that the user named, if the map has it.
  std::string named_layer;
  MapReading reading;
  std::optional<MapFacts> facts;
  /// Of the walls' layer.
  std::string layer_name;
  bool has_walls_by_hand = false;
  /// Of mizmaze's own tileset, in pixels; 0 if the map has none.
  std::uint32_t tile_side = 0;
  /// The picture of that tileset, if it is there.
  std::optional<InputFile> sheet;
  /// The names of the layers that have more than mizmaze's floor and walls.
  std::vector<std::string> added_layers;
  /// Whether an object is shown as a tile.
  bool has_sprites = false;
  std::shared_ptr<const UserObjects> user_objects;
};

/// What to do if a map of mizmaze's has no layer of the name that the user gave.
enum class MissingLayer : std::uint8_t { Refuse, TakeAsNewName };

/// Reads a TMX or TMJ file as it stands. Without a layer's name, the tiles that collide are wall.
MapSource read_map(const InputFile& file, std::string_view layer, const Context& context,
                   MissingLayer missing = MissingLayer::Refuse);

MapReading reading_of(const OpenMap& map, const std::optional<MapFacts>& facts,
                      const Context& context);

/// A maze's or a cave's own start and goals, without doors.
Ends marked_ends(const Subject& subject);

}  // namespace mizmaze
