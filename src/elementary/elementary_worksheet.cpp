#include "elementary/elementary_worksheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "figure/figure_pages.hpp"
#include "figure/squared_paper.hpp"

namespace mizmaze {
namespace {

constexpr unsigned kCases = 8;

/// Three cells over the one that they give, from 111 down to 000, as the rule's number is written.
void add_rule_table(Page& page, std::uint8_t rule, Box& room) {
  const double step = std::min(room.size.x / kCases, 28.0);
  const double side = step / 4.4;
  const Box strip = take_top(room, 2 * side + 9);
  for (unsigned place = 0; place < kCases; ++place) {
    const unsigned above = kCases - 1 - place;
    BitPlane three({3, 1});
    for (std::uint32_t x = 0; x < 3; ++x) three.set(x, 0, ((above >> (2 - x)) & 1) != 0);
    BitPlane next({1, 1});
    next.set(0, 0, ((rule >> above) & 1) != 0);
    const Point corner{strip.center().x + (place + 0.5 - kCases / 2.0) * step - 1.5 * side,
                       strip.corner.y};
    add_squared_cells(page, three, 1, corner, side);
    add_squared_cells(page, next, 1, corner + Point{side, side + 1}, side);
  }
}

std::string usual_task(Wrap wrap) {
  const std::string task =
      "Fill in each row. The three cells above a cell tell whether it is black.";
  if (wrap == Wrap::Ring) return task + " The two ends of a row are neighbors.";
  if (wrap == Wrap::None) return task + " Cells beyond the ends are white.";
  return task + " The rows go on past the paper.";
}

}  // namespace

std::vector<Page> elementary_worksheet(const Elementary& history, const PhysicalOptions& physical,
                                       Paper paper) {
  PhysicalOptions sheet = physical;
  if (sheet.title.empty()) sheet.title = fmt::format("Rule {}", history.rule);
  std::vector<Page> pages;
  for (const bool has_answers : {false, true}) {
    Page& page = pages.emplace_back(Page{.paper = paper});
    Box room = printable_box(paper, sheet.margin);
    add_sheet_heading(page, room, sheet, has_answers);
    add_rule_table(page, history.rule, room);
    add_task(page, room, sheet.words.task.value_or(usual_task(history.wrap)));
    const Size size = history.cells.size();
    const double side = side_for_a_pencil(size, room);
    add_squared_cells(page, history.cells.planes().front(), has_answers ? size.height : 1,
                      {room.center().x - size.width * side / 2, room.corner.y}, side);
  }
  return pages;
}

}  // namespace mizmaze
