#include "life/saved_pattern.hpp"

#include <array>
#include <vector>

#include "automaton/check_pattern.hpp"
#include "automaton/fate.hpp"
#include "base/big_numbers.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/pattern/macrocell.hpp"
#include "formats/pattern/saved_rule.hpp"
#include "formats/text_input.hpp"
#include "grid/names.hpp"
#include "grid/pattern.hpp"
#include "grid/quadtree/cell_tree.hpp"
#include "mizmaze/simulation.hpp"

namespace mizmaze {
namespace {

void write_fate(JsonWriter& json, const Fate& fate) {
  json.key("fate").text(name_of(fate.kind));
  json.key("since").number(fate.since);
  if (fate.kind != Fate::Kind::Extinct) json.key("period").number(fate.period);
  if (fate.kind != Fate::Kind::Spaceship) return;
  json.key("dx").number(fate.displacement.x);
  json.key("dy").number(fate.displacement.y);
  json.key("speed").text(speed_of(fate));
}

void write_pattern_notes(JsonWriter& json, const PatternNotes& notes) {
  if (!notes.name.empty()) json.key("name").text(notes.name);
  if (!notes.author.empty()) json.key("author").text(notes.author);
  std::string lines;
  for (const std::string& comment : notes.comments) lines += comment + '\n';
  if (!lines.empty()) json.key("comments").text(lines);
}

std::vector<Streak> read_runs(const FlatJson& json) {
  const auto values = json.numbers("runs", 0, std::numeric_limits<std::uint32_t>::max(), 4);
  // No build lists more, and one run can name billions.
  constexpr std::int64_t kMostListedCells = std::int64_t{1} << 25;
  static_assert(limits::kScatteredCells <= kMostListedCells);
  std::vector<Streak> runs;
  std::int64_t population = 0;
  for (std::size_t i = 0; i < values.size(); i += 4) {
    population += values[i + 2];
    if (population > kMostListedCells) {
      throw bad_input("\"runs\" may list {} cells; save a larger pattern as macrocell",
                      with_commas(kMostListedCells));
    }
    if (values[i + 3] >= Cells::kMostStates) {
      throw bad_input("\"runs\" has the state {}, which no rule has", values[i + 3]);
    }
    runs.push_back(
        {static_cast<std::uint32_t>(values[i]), static_cast<std::uint32_t>(values[i + 1]),
         static_cast<std::uint32_t>(values[i + 2]), static_cast<std::uint8_t>(values[i + 3])});
  }
  return runs;
}

PatternNotes read_notes(const FlatJson& json) {
  const auto text_of = [&](std::string_view key) { return json.has(key) ? json.text(key) : ""; };
  PatternNotes notes{std::string(text_of("name")), std::string(text_of("author"))};
  for (std::string_view rest = text_of("comments"); !rest.empty();)
    notes.comments.emplace_back(take_line(rest));
  return notes;
}

/// The form that its JSON takes, which depends only on the cells.
Pattern in_saved_form(const Pattern& pattern, const BigCensus& census) {
  constexpr std::uint64_t kLargeBox = std::uint64_t{1} << 26;
  constexpr std::uint64_t kSparse = 32;
  const BigInt area = census.bounds.area();
  const bool is_mostly_empty =
      pattern.corner && area > kLargeBox && area > kSparse * census.population;
  const bool can_be_listed = census.population <= limits::kScatteredCells &&
                             narrowed(BigBounds{{}, census.bounds.width, census.bounds.height});
  if (pattern.scattered.empty() && (!is_mostly_empty || !can_be_listed))
    return flattened_at_origin(pattern);
  const auto tree = tree_of(pattern);
  Pattern listed = without_cells(pattern);
  listed.scattered = runs_of(tree->nodes, tree->root, tree->bounds);
  return listed;
}

void write_cells(JsonWriter& json, const Pattern& pattern, const Context& context) {
  if (is_dense(pattern)) return write_rows(json, StateRows(pattern.cells), context);
  json.key("states").number(pattern.rule.states);
  if (pattern.tree) {
    StringSink macrocell;
    write_macrocell_cells(pattern, macrocell);
    return json.key("macrocell").text(macrocell.text);
  }
  json.key("runs").open('[');
  for (const auto& [x, y, length, state] : pattern.scattered) {
    json.numbers(std::array<std::uint32_t, 4>{x, y, length, state});
  }
  json.close(']');
}

Pattern read_listed_cells(const FlatJson& json, const Rule& rule) {
  Pattern pattern{json.has("runs") ? Cells({1, 1}, rule.states) : read_rows(json, rule.states),
                  rule, read_name<Wrap>(json, "wrap", kLifeWrapNames)};
  const std::vector<BigInt> corner = json.big_numbers("corner");
  if (json.has("corner") && corner.size() != 2) throw bad_input("\"corner\" must be two numbers");
  if (!corner.empty()) pattern.corner = Position{};
  pattern.scattered = read_runs(json);
  check_scattered(pattern);
  if (!corner.empty()) move_to(pattern, {corner[0], corner[1]});
  if (!pattern.scattered.empty() && suits_dense_cells(0, extent_of(pattern)))
    set_cells(pattern, tree_of(pattern));
  return pattern;
}

}  // namespace

void save_pattern(LifeFigure figure, JsonWriter& json, const Context& context) {
  const Pattern& pattern = figure.subject();
  const BigCensus census = take_big_census(pattern);
  const BigBounds& box = census.bounds;
  const Pattern saved = in_saved_form(pattern, census);
  const BigBounds extent = is_dense(saved) ? extent_of(pattern) : box;
  write_kind(json, figure, "life");
  json.key("width").number(extent.width);
  json.key("height").number(extent.height);
  json.key("wrap").text(name_of(pattern.wrap, kWrapNames));
  json.key("cells").number(extent.area());
  write_pattern_notes(json, pattern.notes);
  write_saved_rule(json, pattern.rule);
  if (pattern.corner) json.key("corner").numbers(std::array{extent.corner.x, extent.corner.y});
  json.key("generation").number(census.generation);
  json.key("population").number(census.population);
  json.key("box").numbers(std::array{box.corner.x, box.corner.y, box.width, box.height});
  if (pattern.fate) write_fate(json, *pattern.fate);
  write_cells(json, saved, context);
}

Pattern read_saved_pattern(const FlatJson& json) {
  const Rule rule = read_saved_rule(json);
  Pattern pattern =
      json.has("macrocell")
          ? read_macrocell(TextInput({"its macrocell", std::string(json.text("macrocell"))}),
                           {.rule = rule}, {})
          : read_listed_cells(json, rule);
  const std::vector<BigInt> generation = json.big_numbers("generation");
  if (generation.size() != 1 || generation.front() < 0)
    throw bad_input("\"generation\" must be one whole number, from 0 on");
  set_generation(pattern, generation.front());
  pattern.notes = read_notes(json);
  return pattern;
}

}  // namespace mizmaze
