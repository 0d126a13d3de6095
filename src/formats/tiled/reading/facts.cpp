#include "formats/tiled/reading/facts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>

#include "analysis/world_source.hpp"
#include "base/random.hpp"
#include "formats/tiled/reading/marks.hpp"
#include "formats/tiled/reading/tilesets.hpp"
#include "grid/names.hpp"

namespace mizmaze {
namespace {

std::string digits_of_line(const std::vector<bool>& walls) {
  std::string digits;
  for (const bool is_wall : walls) digits += is_wall ? '1' : '0';
  return digits;
}

std::vector<bool> line_of_digits(const nlohmann::json& digits) {
  std::vector<bool> walls;
  for (const char digit : digits.get<std::string>()) walls.push_back(digit == '1');
  return walls;
}

MapFacts facts_in(const nlohmann::json& json) {
  const auto text = [&](const char* key) { return json.value(key, ""); };
  MapFacts facts{.is_maze = json.at("kind") == "maze",
                 .is_dungeon = json.at("kind") == "dungeon",
                 .is_ruined = json.value("ruined", false),
                 .is_inverted = json.value("inverted", false),
                 .has_ends = json.value("ends", false),
                 .layer_name = text("layer"),
                 .walls = text("walls"),
                 .sheet = text("sheet"),
                 .copy = text("copy")};
  facts.border.is_block_form = facts.is_maze;
  facts.border.is_wall_outside = !facts.is_maze || json.value("masked", false);
  if (const auto wrap = std::ranges::find(kMazeWrapNames, text("wrap"));
      wrap != kMazeWrapNames.end())
    facts.border.wrap = static_cast<Wrap>(wrap - kMazeWrapNames.begin());
  if (const auto lines = json.find("surroundings"); lines != json.end()) {
    facts.border.surroundings = {line_of_digits(lines->at(0)), line_of_digits(lines->at(1)),
                                 line_of_digits(lines->at(2)), line_of_digits(lines->at(3))};
    if (json.contains("world"))
      facts.border.surroundings->world =
          std::make_shared<const WorldSource>(WorldSource{text("world")});
  }
  if (const auto jump = json.find("jump"); jump != json.end())
    facts.jump = Jump{jump->at(0).get<std::uint32_t>(), jump->at(1).get<std::uint32_t>()};
  if (json.contains("players")) {
    facts.arena = Arena{json.at("players").get<std::uint32_t>(),
                        json.value("mirrored", false) ? Symmetry::Mirror : Symmetry::Rotate};
  }
  if (const auto doors = json.find("doors"); doors != json.end()) {
    for (const nlohmann::json& door : *doors)
      facts.doors.push_back({door.at(0).get<CellId>(), door.at(1).get<std::uint8_t>()});
  }
  if (const auto marks = json.find("objects"); marks != json.end()) {
    for (const auto& [type, list] : marks->items()) list.get_to(facts.marks[type]);
  }
  return facts;
}

}  // namespace

Digest& Digest::add(std::uint64_t number) {
  state_ = mix(state_ + kGolden64 + number);
  return *this;
}

Digest& Digest::add(std::string_view text) {
  for (const char c : text) add(static_cast<unsigned char>(c));
  return add(text.size());
}

std::string Digest::text() const {
  return fmt::format("{:012x}", state_ >> 16);
}

std::string facts_text(const MapFacts& facts) {
  nlohmann::json json{{"kind", facts.is_maze ? "maze" : "cave"}};
  if (facts.is_dungeon) json["kind"] = "dungeon";
  if (facts.is_ruined) json["ruined"] = true;
  if (facts.border.wrap != Wrap::None) json["wrap"] = name_of(facts.border.wrap, kWrapNames);
  if (facts.is_maze && facts.border.is_wall_outside) json["masked"] = true;
  if (facts.is_inverted) json["inverted"] = true;
  if (facts.jump) json["jump"] = {facts.jump->height, facts.jump->reach};
  if (facts.arena) json["players"] = facts.arena->players;
  if (facts.arena && facts.arena->symmetry == Symmetry::Mirror) json["mirrored"] = true;
  if (facts.has_ends) json["ends"] = true;
  if (const auto& round = facts.border.surroundings) {
    json["surroundings"] = {digits_of_line(round->above), digits_of_line(round->below),
                            digits_of_line(round->left), digits_of_line(round->right)};
    if (round->world) json["world"] = round->world->options;
  }
  for (const Door door : facts.doors) json["doors"].push_back({door.cell, door.side});
  for (const auto& [type, list] : facts.marks) {
    if (!list.empty()) json["objects"][type] = list;
  }
  if (!facts.layer_name.empty()) json["layer"] = facts.layer_name;
  if (!facts.walls.empty()) json["walls"] = facts.walls;
  if (!facts.sheet.empty()) json["sheet"] = facts.sheet;
  if (!facts.copy.empty()) json["copy"] = facts.copy;
  return json.dump(-1, ' ', /*ensure_ascii=*/true, nlohmann::json::error_handler_t::replace);
}

std::optional<MapFacts> parse_facts(std::string_view text) {
  try {
    return facts_in(nlohmann::json::parse(text));
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

std::string fingerprint_of_squares(Bounds squares, std::string_view type, std::string_view label) {
  Digest print;
  print.add(fmt::format("{},{}", squares.corner.x, squares.corner.y));
  if (squares.size.area() > 1) print.add(squares.size.width).add(squares.size.height);
  if (is_part_of_lock(type)) print.add(label);
  return print.text();
}

std::string fingerprint_of_polygon(std::span<const MapPoint> points) {
  Digest print;
  // Tiled saves six digits.
  for (const auto [x, y] : points) print.add(fmt::format("{:.6g},{:.6g}", x, y));
  return print.text();
}

std::string fingerprint_of_walls(std::span<const GlobalTile> tiles, Size size,
                                 GlobalTile first_own_tile) {
  Digest print;
  print.add(size.width).add(size.height);
  for (const GlobalTile tile : tiles)
    print.add(tile == 0 ? 0 : is_own_wall_tile(tile, first_own_tile) ? 1 : 2);
  return print.text();
}

}  // namespace mizmaze
