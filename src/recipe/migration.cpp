#include "recipe/migration.hpp"

#include <string>

namespace mizmaze {
namespace {

std::string text_of(const Settings& settings, std::string_view name, std::string_view if_absent) {
  const auto found = settings.find(name);
  const bool has_text = found != settings.end() && !found->second.texts.empty();
  return has_text ? found->second.texts.front() : std::string(if_absent);
}

/// Version 1 put the ends in the corners even where a seam joins those.
void keep_corner_ends(Settings& maze) {
  const bool has_ends =
      text_of(maze, "regions", "1") == "1" && text_of(maze, "labyrinth", "0") == "0";
  if (has_ends && text_of(maze, "wrap", "none") != "none")
    maze.try_emplace("ends", Setting{.texts = {"corners"}, .is_migrated = true});
}

/// Version 1 took a rule that ends in the unbounded plane, such as `B3/S23:P0,0`, for one that
/// names no grid, and so left a pattern on its own.
void keep_grid_of_pattern(Settings& life) {
  const std::string rule = text_of(life, "rule", "");
  const std::size_t colon = rule.find(':');
  if (colon != std::string::npos && rule.find_first_of("123456789", colon) == std::string::npos)
    life["rule"].texts = {rule.substr(0, colon)};
}

}  // namespace

void migrate_recipe(int version, std::string_view command, Settings& settings) {
  if (version > 1) return;
  if (command == "maze") keep_corner_ends(settings);
  if (command == "life") keep_grid_of_pattern(settings);
  if (command == "elementary") settings.try_emplace("wrap", Setting{{"none"}});
  if (command == "dataset") settings.try_emplace("paired", Setting{{"true"}});
}

}  // namespace mizmaze
