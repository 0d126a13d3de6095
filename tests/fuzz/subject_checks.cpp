#include "fuzz/subject_checks.hpp"

#include <cstdint>
#include <stdexcept>
#include <string>
#include <variant>

#include "base/overloaded.hpp"
#include "figure/figure.hpp"
#include "formats/data/describe.hpp"
#include "formats/data/json.hpp"
#include "mizmaze/output.hpp"

namespace mizmaze::fuzz {
namespace {

constexpr std::uint64_t kMostCheckedCells = 2048;
constexpr unsigned kMostPolls = 500;

std::uint64_t cell_count(const Subject& subject) {
  return std::visit(
      Overloaded{[](const Maze& maze) { return maze.grid().cell_count(); },
                 [](const Cave& cave) { return cave.walls.size().area(); },
                 [](const Dungeon& dungeon) { return dungeon.map.size().area(); },
                 [](const Snowflake& flake) { return flake.cells().size().area(); },
                 [](const SoupCensus& census) -> std::uint64_t { return census.objects.size(); },
                 [](const Pattern& pattern) {
                   std::uint64_t count = pattern.cells.size().area();
                   for (const Streak& run : pattern.scattered) count += run.length;
                   return count;
                 },
                 [](const auto& other) { return other.cells.size().area(); }},
      subject);
}

/// A cave that has only goals is saved with the start that its level picked.
Subject as_saved(const Figure& figure) {
  Subject subject = figure.subject();
  if (auto* cave = std::get_if<Cave>(&subject);
      cave && !cave->ends.start && !cave->ends.goals.empty())
    cave->ends.start = findings_of(figure, {}).level.ends.start;
  return subject;
}

void check_saved_form(const Subject& subject) {
  try {
    const Figure figure(subject);
    const std::string saved = encode(figure, "json", {.threads = 1});
    require(read_json(saved, "saved.json") == as_saved(figure),
            "the saved form reads back equal: " + saved);
  } catch (const Error& error) {
    throw std::logic_error(std::string("what was read cannot be saved and read: ") + error.what());
  }
}

}  // namespace

Context impatient_context() {
  return {.threads = 1,
          .poll = [polls = 0U](const Progress&) mutable { return ++polls <= kMostPolls; }};
}

void require(bool holds, std::string_view claim) {
  if (!holds) throw std::logic_error("it is not true that " + std::string(claim));
}

void check_subject(const Subject& subject) {
  if (cell_count(subject) > kMostCheckedCells) return;
  check_saved_form(subject);
  accepts([&] { describe(subject, impatient_context()).json(); });
  accepts([&] { encode(Figure(subject), "txt", impatient_context()); });
  if (std::holds_alternative<Maze>(subject) || std::holds_alternative<Cave>(subject) ||
      std::holds_alternative<Dungeon>(subject)) {
    accepts([&] { encode(Figure(subject, {.solve = true}), "txt", impatient_context()); });
  }
}

}  // namespace mizmaze::fuzz
