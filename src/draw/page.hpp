#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "draw/polyline.hpp"
#include "mizmaze/physical.hpp"

// What goes on paper. Units are millimeters from the top left.

namespace mizmaze {

/// What printers on demand accept.
inline constexpr double kThinnestLine = 0.75 * kPoint;
inline constexpr double kSmallestFont = 7 * kPoint;

enum class Align : std::uint8_t { Left, Center, Right };

/// Words in any script, centered in their box from top to bottom. They wrap, and shrink as far as
/// `kSmallestFont`, to stay inside it.
struct Caption {
  Box box;
  std::string text;
  double font_size = 10 * kPoint;
  Align align = Align::Center;
  bool is_bold = false;
  Color color;
  /// Turns it by a quarter, as on the spine of a book.
  bool reads_downward = false;
};

struct PlacedScene {
  Scene scene;
  Point corner;
  double millimeters_a_pixel = 1;
};

/// Stretched over its box.
struct PlacedImage {
  std::shared_ptr<const Image> image;
  Box box;
};

struct Page {
  Paper paper;
  std::optional<PlacedScene> picture;
  std::vector<std::variant<Fill, Stroke, Caption, PlacedImage, PlacedScene>> items;
  /// Fills the paper, under all else.
  std::optional<Color> ground;
};

/// The style's paper, turned as it says or else to suit a picture of this size.
Paper turned_paper(const PhysicalOptions& physical, Point picture);
/// Throws if the margins leave nothing.
Box printable_box(Paper paper, double margin);
/// By how much something of this size can be multiplied and still fit.
double largest_scale(Point size, const Box& room);
void check_fits(Point size, const Box& room);

/// Fills a strip of `kBlanksHeight` with lines to write a name and a date on. Returns the room
/// above the first.
Box add_blanks(Page& page, const Box& strip, const std::string& name, const std::string& date,
               Color ink);
inline constexpr double kBlanksHeight = 12;

/// Parts the room into rows of equal boxes, for pictures of this extent that each have a strip of
/// words. The pictures get as large as they can.
std::vector<Box> tile_boxes(const Box& room, std::size_t count, Point extent, double words_height);

/// Removes a strip of this height from the box, and returns it.
Box take_top(Box& box, double height);
Box take_bottom(Box& box, double height);

}  // namespace mizmaze
