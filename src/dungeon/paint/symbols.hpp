#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "draw/color.hpp"
#include "draw/scene.hpp"
#include "mizmaze/dungeon.hpp"

namespace mizmaze {

/// A lock that is named after a color has that color.
Color color_of_lock(std::uint32_t lock, std::string_view name);
inline constexpr Color kTreasureColor = rgb(0xf5b914);
inline constexpr Color kEnemyColor = rgb(0xb3261e);
inline constexpr Color kDungeonRouteColor = rgb(0xe5322d);

/// Draws a map's symbols into a scene, which must outlive it. Places and lengths are in squares.
/// Each symbol has a shape of its own, so a print in black and white loses nothing.
class SymbolPen {
 public:
  SymbolPen(Scene& scene, double square_pixels, Color ink, Color paper)
      : scene_(scene), scale_(square_pixels), ink_(ink), paper_(paper) {}

  void fill(Path path, Color color);
  void stroke(Path path, Color color, double width, LineCap cap = LineCap::Round);
  void write(Point center, std::string text, double size, Color color);

  /// `width` is that of its corridor. `name` is a lock's.
  void door(Point center, double width, const DungeonDoor& door, std::string_view name);
  void key(Point center, std::uint32_t lock, std::string_view name);
  void stairs(Point center, Color color, bool lead_down);
  void treasure(Point center);
  void enemy(Point center);
  void room_number(Point center, std::size_t number);

 private:
  /// `shape` is drawn round the origin.
  void put(Point center, Path shape, Color color);

  Scene& scene_;
  double scale_;
  Color ink_;
  Color paper_;
};

}  // namespace mizmaze
