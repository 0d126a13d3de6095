#include "life/saved_pattern.hpp"

#include <array>
#include <vector>

#include "automaton/check_pattern.hpp"
#include "automaton/fate.hpp"
#include "formats/text_input.hpp"
#include "grid/names.hpp"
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
  std::vector<Streak> runs;
  for (std::size_t i = 0; i < values.size(); i += 4) {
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

}  // namespace

void save_pattern(LifeFigure figure, JsonWriter& json, const Context& context) {
  const Pattern& pattern = figure.subject();
  const auto [generation, population, box] = take_census(pattern);
  const bool is_dense = pattern.scattered.empty();
  write_heading(json, figure, "life", is_dense ? pattern.cells.size() : box.size, pattern.wrap);
  write_pattern_notes(json, pattern.notes);
  json.key("rule").text(pattern.rule.to_string());
  if (pattern.corner) json.key("corner").numbers(std::array{pattern.corner->x, pattern.corner->y});
  json.key("generation").number(generation);
  json.key("population").number(population);
  json.key("box").numbers(
      std::array<std::int64_t, 4>{box.corner.x, box.corner.y, box.size.width, box.size.height});
  if (pattern.fate) write_fate(json, *pattern.fate);
  if (is_dense) {
    write_rows(json, StateRows(pattern.cells), context);
    return;
  }
  json.key("states").number(pattern.rule.states);
  json.key("runs").open('[');
  for (const auto& [x, y, length, state] : pattern.scattered) {
    json.numbers(std::array<std::uint32_t, 4>{x, y, length, state});
  }
  json.close(']');
}

Pattern read_saved_pattern(const FlatJson& json) {
  const auto wrap = read_name<Wrap>(json, "wrap", kLifeWrapNames);
  const Rule rule = Rule::parse(json.text("rule"));
  Pattern pattern{json.has("runs") ? Cells({1, 1}, rule.states) : read_rows(json, rule.states),
                  rule, wrap, static_cast<std::uint64_t>(json.number("generation", 0, kLargest))};
  const auto corner = json.numbers("corner", -kLargest / 4, kLargest / 4);
  if (json.has("corner") && corner.size() != 2) throw bad_input("\"corner\" must be two numbers");
  if (!corner.empty()) pattern.corner = Position{corner[0], corner[1]};
  pattern.scattered = read_runs(json);
  pattern.notes = read_notes(json);
  check_scattered(pattern);
  return pattern;
}

}  // namespace mizmaze
