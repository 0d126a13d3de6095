#include "figure/solver_sheet.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/errors.hpp"
#include "base/output_limits.hpp"
#include "base/text.hpp"
#include "draw/color.hpp"
#include "draw/style_rules.hpp"
#include "figure/figure_pages.hpp"
#include "figure/painter.hpp"
#include "figure/search_wash.hpp"

namespace mizmaze {
namespace {

/// By `Solver`.
constexpr std::array<MethodCard, kSolverNames.size()> kSolverCards{{
    {"Breadth first", "Takes the nearest cells first. Finds a shortest path."},
    {"A*", "Prefers cells that seem near the goal. Finds a shortest path."},
    {"Jump point search", "A* that stops only where it may have to turn. Finds a shortest path."},
    {"Depth first", "Goes on until it is stuck, then returns to the last choice."},
    {"Wall follower", "Keeps its right hand on the wall. Loops can defeat it."},
    {"Trémaux", "Marks each passage, and walks none more than twice."},
    {"Dead-end filling", "Fills dead ends, then searches the rest. Finds a shortest path."},
}};

constexpr double kBarHeight = 4;
constexpr double kLeastPictureSide = 15;

struct SolverTrial {
  Solver solver;
  SearchRecord record;
};

std::vector<SolverTrial> try_solvers(const Walkable& walkable, const Context& context) {
  std::vector<SolverTrial> trials;
  for (std::size_t index = 0; index < kSolverNames.size(); ++index) {
    const auto solver = static_cast<Solver>(index);
    if (walkable.can_use(solver)) trials.push_back({solver, walkable.search(solver, context)});
  }
  return trials;
}

std::string outcome_of(const SearchRecord& record) {
  const std::string count = with_commas(record.expanded.size());
  if (record.route.empty()) return fmt::format("{} expanded, and never arrives", count);
  return fmt::format("{} expanded, path of {}", count, with_commas(record.route.size()));
}

void add_flat_box(Page& page, const Box& box, Color color) {
  page.items.emplace_back(Fill{Path().add_rectangle(box.corner, box.size.x, box.size.y), color});
}

/// `share` is its count over the highest.
void add_solver_card(Page& page, const SolverTrial& trial, Scene scene, double share, Box box) {
  add_card_words(page, box, kSolverCards.at(static_cast<std::size_t>(trial.solver)),
                 outcome_of(trial.record));
  const Box strip = take_bottom(box, kBarHeight);
  if (std::min(box.size.x, box.size.y) < kLeastPictureSide)
    throw bad_input("--compare-solvers has no room for its pictures; use a larger --paper");
  const Box picture = place_scene(page, std::move(scene), box);
  Box bar{{picture.corner.x, strip.corner.y + 0.35 * kBarHeight}, {picture.size.x, kBarHeight / 2}};
  add_flat_box(page, bar, rgb(0xe9ebf0));
  bar.size.x *= share;
  add_flat_box(page, bar,
               trial.record.route.empty() ? with_alpha(kRuledOutColor, 255) : kWaterColor);
}

void add_wash_key(Page& page, Box box) {
  constexpr double kSwatch = 4.5;
  const std::array<std::pair<Color, std::string_view>, 5> entries{{
      {with_alpha(kWaterColor, 64), "Expanded early"},
      {kWaterColor, "Expanded late"},
      {kRuledOutColor, "Ruled out"},
      {kScannedColor, "Only scanned"},
      {kRouteColor, "The path that it found"},
  }};
  page.items.emplace_back(Caption{take_top(box, 6), "Key", 11 * kPoint, Align::Center, true});
  box = box.inset(std::min(box.size.x, box.size.y) / 10);
  const double line = std::min(7.0, box.size.y / (entries.size() + 1));
  for (const auto& [color, words] : entries) {
    const Box row = take_top(box, line);
    add_flat_box(page, Box{{row.corner.x + kSwatch / 2, row.center().y}, {}}.inset(-0.32 * line),
                 over(color, kWhite));
    const Point indent{kSwatch + 2, 0};
    page.items.emplace_back(Caption{
        {row.corner + indent, row.size - indent}, std::string(words), 8.5 * kPoint, Align::Left});
  }
}

}  // namespace

Page solver_sheet(const Figure& figure, const Context& context) {
  const auto views = views_of(figure.subject());
  if (views->walkable() == nullptr) throw bad_input("--compare-solvers needs a maze or a cave");
  limits::check_shapes(views->cell_count() * kSolverNames.size());
  const std::vector<SolverTrial> trials = try_solvers(*views->walkable(), context);
  std::size_t most = 1;
  for (const SolverTrial& trial : trials) most = std::max(most, trial.record.expanded.size());

  Style style = figure.style();
  style.solve = true;
  style.solver.reset();
  style.legend = false;
  const Figure solved(figure.subject(), std::move(style));
  const Size pixels = paint_scene(solved, context).size;

  const PhysicalOptions& physical = figure.style().physical;
  Page page{.paper = turned_paper(physical, {1, 1})};
  Box room = printable_box(page.paper, physical.margin);
  add_title(page, room, physical.title.empty() ? "Ways to find a path" : physical.title);
  const std::vector<Box> boxes =
      tile_boxes(room, trials.size() + 1, {1.0 * pixels.width, 1.0 * pixels.height},
                 kWordsOnACard + kBarHeight);
  for (std::size_t i = 0; i < trials.size(); ++i) {
    const SearchRecord& record = trials[i].record;
    const std::size_t count = record.expanded.size();
    const Figure washed =
        washed_frame(solved, record.route, search_wash(solved, record, count, count), context);
    add_solver_card(page, trials[i], paint_scene(washed, context),
                    static_cast<double>(count) / static_cast<double>(most), boxes[i]);
  }
  add_wash_key(page, boxes.back());
  return page;
}

}  // namespace mizmaze
