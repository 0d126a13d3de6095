#include "formats/map/movingai_scenarios.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/floor_regions.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "formats/input/input.hpp"
#include "formats/map/movingai_map.hpp"
#include "formats/printer.hpp"

namespace mizmaze {
namespace {

using Pair = std::array<CellPosition, 2>;

/// A map's name may hold spaces, so a row is read from its end.
std::string_view take_last_word(std::string_view& row) {
  const std::string_view word = row.substr(row.find_last_of(" \t") + 1);
  row = trim(row.substr(0, row.size() - word.size()));
  return word;
}

Scenario read_row(const TextInput& input, std::string_view row, const OctileMap& map) {
  const std::string_view whole = row;
  const auto length = parse_number(take_last_word(row));
  std::array<std::string_view, 6> words;
  std::array<std::uint32_t, 6> numbers{};
  for (std::size_t i = words.size(); i-- > 0;) {
    words[i] = take_last_word(row);
    const auto number = parse_unsigned(words[i]);
    if (!length || !number || *number > limits::kSide || row.empty()) {
      throw input.error_at(
          whole, "expected bucket, map, width, height, start x and y, goal x and y, and length");
    }
    numbers[i] = static_cast<std::uint32_t>(*number);
  }
  const auto [width, height] = map.size();
  if (numbers[0] != width || numbers[1] != height) {
    throw input.error_at(words[0], "this row is for a map of {}x{}, and the map given is {}x{}",
                         numbers[0], numbers[1], width, height);
  }
  const auto square_at = [&](std::size_t i, std::string_view role) {
    const CellPosition square{numbers[i], numbers[i + 1]};
    const bool is_inside = square.x < width && square.y < height;
    if (is_inside && map.at(square) != Ground::Wall) return Position{square.x, square.y};
    throw input.error_at(words[i], "the {} {},{} lies {}", role, square.x, square.y,
                         is_inside ? "in a wall" : "outside the map");
  };
  return {.start = square_at(2, "start"), .goal = square_at(4, "goal"), .stated_length = *length};
}

std::vector<Scenario> read_rows(const TextInput& input, const OctileMap& map) {
  std::vector<Scenario> rows;
  bool has_version = false;
  std::uint64_t number = 1;
  for (std::string_view rest = input.text(); !rest.empty(); ++number) {
    std::string_view line = trim(take_line(rest));
    if (line.empty()) continue;
    if (has_version) {
      rows.push_back(read_row(input, line, map));
      rows.back().line = number;
      continue;
    }
    has_version = parse_number(take_last_word(line)) == 1.0 && to_lower(line) == "version";
    if (!has_version) throw input.error_at(line, "a scenario file starts with 'version 1'");
  }
  if (!has_version) throw bad_input("{} is empty", input.name());
  return rows;
}

std::vector<Pair> draw_pairs(const OctileMap& map, const Style& style) {
  BitPlane walls = walls_of(map);
  const FloorRegions regions(walls, Wrap::None);
  if (regions.count() == 0 || regions.sizes()[regions.largest()] < 2)
    throw no_answer("the map has no two squares that a path joins, so it has no scenarios");
  regions.keep_only(regions.largest(), walls);
  std::vector<CellPosition> floor;
  for (std::uint32_t y = 0; y < walls.height(); ++y) {
    for (std::uint32_t x = 0; x < walls.width(); ++x) {
      if (!walls.get(x, y)) floor.push_back({x, y});
    }
  }
  const auto squares = static_cast<std::uint32_t>(floor.size());
  Random random(derive_seed(style.seed, Purpose::Scenarios));
  std::vector<Pair> pairs(style.scenarios);
  for (Pair& pair : pairs) {
    const std::uint32_t start = random.below(squares);
    pair = {floor[start], floor[(start + 1 + random.below(squares - 1)) % squares]};
  }
  return pairs;
}

std::string map_name_for(const Sink& sink) {
  const std::string name = printable(sink.file_name());
  return (name.empty() ? "mizmaze" : name.substr(0, name.rfind('.'))) + ".map";
}

}  // namespace

std::vector<Scenario> solve_scenarios_on(const OctileMap& squares, const InputFile& scenarios,
                                         const Context& context) {
  std::vector<Scenario> rows = read_rows(Input(scenarios).text(), squares);
  const auto square_at = [](Position at) {
    return CellPosition{static_cast<std::uint32_t>(at.x), static_cast<std::uint32_t>(at.y)};
  };
  std::vector<Pair> pairs;
  for (const Scenario& row : rows) pairs.push_back({square_at(row.start), square_at(row.goal)});
  const auto lengths = squares.lengths(pairs, context);
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i].length = lengths[i];
  return rows;
}

void write_scenarios(const Figure& figure, Sink& sink, const Context& context) {
  const OctileMap map = octile_map_of(figure.subject(), "scen");
  const std::vector<Pair> pairs = draw_pairs(map, figure.style());
  const auto lengths = map.lengths(pairs, context);
  std::vector<std::pair<double, std::size_t>> order;
  for (std::size_t i = 0; i < pairs.size(); ++i) order.emplace_back(lengths[i].value(), i);
  std::ranges::sort(order);
  const std::string name = map_name_for(sink);
  sink.write("version 1\n");
  for (const auto& [length, i] : order) {
    const auto [start, goal] = pairs[i];
    print(sink, "{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{:.8f}\n", static_cast<std::uint32_t>(length / 4),
          name, map.size().width, map.size().height, start.x, start.y, goal.x, goal.y, length);
  }
}

}  // namespace mizmaze
