#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

// Godot's text format for scenes. Its strings are spelled as JSON's are.

namespace mizmaze {

/// By its extension.
bool names_a_scene(const std::string& path);

/// Whether it loads a file of this name, from whichever folder.
bool scene_uses_file(std::string_view scene, std::string_view file_name);

/// The string that the first node with this metadata has there.
std::optional<std::string> scene_metadata(std::string_view scene, std::string_view name);

/// Names for the children of one node.
class NodeNames {
 public:
  /// As near to `wanted` as Godot allows, and unlike all before.
  std::string take(std::string_view wanted);

 private:
  /// How often each was asked for.
  std::map<std::string, std::uint32_t> uses_;
};

}  // namespace mizmaze
