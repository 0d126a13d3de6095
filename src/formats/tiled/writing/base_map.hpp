#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>

#include "formats/tiled/read_map.hpp"
#include "formats/tiled/reading/open_map.hpp"
#include "formats/tiled/writing/new_marks.hpp"

// A figure may come from one map and go over another. This settles which of them the new file is
// built on, and refuses if a person's work would be lost.

namespace mizmaze {

struct BaseMap {
  /// Null if there is nothing to keep, so that a new map will do.
  std::unique_ptr<OpenMap> map;
  std::optional<MapFacts> facts;
  Kinship kinship;
  bool has_walls_by_hand = false;
  /// Whether it is the file that is written over.
  bool is_in_place = false;
  /// `MapFacts::sheet` of the file that is written over, whichever is the base.
  std::string copied_sheet;
};

/// `path` is that of the file to write, or empty. The base's links already count from there.
BaseMap choose_base_map(const Figure& figure, const std::string& path, const Context& context);

/// Whether the file is a map that mizmaze wrote and that nobody has added to.
bool is_plain_map(const std::string& path, const Context& context);

/// For `MapFacts::copy`.
std::string fingerprint_of_copy(const OpenMap& map, const MapFacts& facts, const InputFile& source);

}  // namespace mizmaze
