#include "formats/map/movingai_map.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "figure/views.hpp"
#include "formats/printer.hpp"
#include "grid/names.hpp"

namespace mizmaze {
namespace {

std::string_view take_filled_line(std::string_view& text) {
  std::string_view line = text.substr(0, 0);
  while (line.empty() && !text.empty()) line = trim(take_line(text));
  return line;
}

std::string keyword_of(std::string_view line) {
  return to_lower(line.substr(0, std::min<std::size_t>(line.find_first_of(" \t"), 16)));
}

Size read_header(const TextInput& input, std::string_view& rest) {
  std::optional<std::uint64_t> width;
  std::optional<std::uint64_t> height;
  std::string_view line = take_filled_line(rest);
  for (; keyword_of(line) != "map"; line = take_filled_line(rest)) {
    const std::string keyword = keyword_of(line);
    if (keyword == "type") continue;
    const auto number = parse_unsigned(trim(line.substr(keyword.size())));
    if ((keyword != "width" && keyword != "height") || !number)
      throw input.error_at(line, "expected 'height H', 'width W' or 'map'");
    (keyword == "width" ? width : height) = number;
  }
  if (!width || !height) throw input.error_at(line, "the map's height or width is missing");
  const Size size = limits::checked_size(*width, *height, input.locate(line));
  if (size.area() > rest.size() + limits::kSide)
    throw input.error_at(line, "the file is too short for a map of {}x{}", *width, *height);
  return size;
}

std::optional<Ground> ground_of(char letter) {
  if (letter == '.' || letter == 'G' || letter == 'S') return Ground::Land;
  if (letter == '@' || letter == 'O' || letter == 'T') return Ground::Wall;
  if (letter == 'W') return Ground::Water;
  return std::nullopt;
}

void check_is_flat_map(const Subject& subject, const Message& format) {
  const MapView map = views_of(subject)->map(format);
  if (map.is_block_form && map.wrap != Wrap::None)
    throw bad_input("{} cannot hold --wrap {}; write json", format, name_of(map.wrap, kWrapNames));
}

}  // namespace

bool is_movingai_map(std::string_view text) {
  const std::string keyword = keyword_of(take_filled_line(text));
  return keyword == "type" || keyword == "height" || keyword == "width";
}

OctileMap read_movingai_map(const TextInput& input) {
  std::string_view rest = input.text();
  OctileMap map(read_header(input, rest));
  const auto [width, height] = map.size();
  for (std::uint32_t y = 0; y < height; ++y) {
    const std::string_view row = take_filled_line(rest);
    if (row.empty()) throw input.error_at(rest, "the map ends after {} of its {} rows", y, height);
    for (std::uint32_t x = 0; x < std::min<std::size_t>(width, row.size()); ++x) {
      const std::optional<Ground> ground = ground_of(row[x]);
      if (!ground) {
        const std::string_view stray = first_character(row.substr(x));
        throw input.error_at(stray, "{} is no terrain; use . G S @ O T or W", in_quotes(stray));
      }
      map.set({x, y}, *ground);
    }
    if (row.size() != width) {
      throw input.error_at(row.substr(std::min<std::size_t>(width, row.size())),
                           "this row has {} squares, and the map is {} wide", row.size(), width);
    }
  }
  if (const std::string_view extra = take_filled_line(rest); !extra.empty())
    throw input.error_at(extra, "the map has more rows than its height of {}", height);
  return map;
}

void write_movingai_map(const Figure& figure, Sink& sink, const Context& context) {
  check_is_flat_map(figure.subject(), "map");
  StateRows rows = rows_of(figure.subject());
  const auto [width, height] = rows.size();
  print(sink, "type octile\nheight {}\nwidth {}\nmap\n", height, width);
  std::string line(std::size_t{width} + 1, '\n');
  for (std::uint32_t y = 0; y < height; ++y) {
    report(context, "writing", y, height);
    std::ranges::transform(rows.bytes(y), line.begin(),
                           [](std::uint8_t wall) { return wall != 0 ? '@' : '.'; });
    sink.write(line);
  }
}

BitPlane walls_of(const OctileMap& map) {
  BitPlane walls(map.size());
  for (std::uint32_t y = 0; y < walls.height(); ++y) {
    for (std::uint32_t x = 0; x < walls.width(); ++x)
      walls.set(x, y, map.at({x, y}) != Ground::Land);
  }
  return walls;
}

OctileMap octile_map_of(const Subject& subject, const Message& format) {
  check_is_flat_map(subject, format);
  StateRows rows = rows_of(subject);
  OctileMap map(rows.size());
  for (std::uint32_t y = 0; y < rows.size().height; ++y) {
    const std::span<const std::uint8_t> walls = rows.bytes(y);
    for (std::uint32_t x = 0; x < walls.size(); ++x)
      map.set({x, y}, walls[x] != 0 ? Ground::Wall : Ground::Land);
  }
  return map;
}

}  // namespace mizmaze
