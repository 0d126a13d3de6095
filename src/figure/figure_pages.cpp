#include "figure/figure_pages.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "draw/color.hpp"
#include "figure/painter.hpp"
#include "figure/true_size.hpp"

namespace mizmaze {
namespace {

constexpr double kTitleHeight = 16;

Paper paper_for(const Figure& figure, const Context& context) {
  const Size size = paint_scene(figure, context).size;
  return turned_paper(figure.style().physical, {1.0 * size.width, 1.0 * size.height});
}

}  // namespace

Color ink_on(const Page& page) {
  return page.ground && is_dark(over(*page.ground, kWhite)) ? kWhite : kBlack;
}

void add_title(Page& page, Box& room, const std::string& title) {
  if (title.empty()) return;
  page.items.emplace_back(
      Caption{take_top(room, kTitleHeight), title, 22 * kPoint, Align::Center, true, ink_on(page)});
  take_top(room, 3);
}

void add_picture(Page& page, const Figure& figure, const Box& room, const Context& context) {
  const auto [sized, pixel] = at_true_size(figure, room, std::nullopt, context);
  Scene scene = paint_scene(sized, context);
  const Point pixels{1.0 * scene.size.width, 1.0 * scene.size.height};
  // A legend does not grow in step with its picture.
  const double scale = std::min(pixel, largest_scale(pixels, room));
  // A ground that is not opaque must not be laid twice.
  if (scene.background == page.ground) scene.background = kTransparent;
  page.picture = {std::move(scene), room.center() - pixels * (scale / 2), scale};
}

std::vector<Page> paint_pages(const Figure& figure, const Context& context) {
  const PhysicalOptions& physical = figure.style().physical;
  const Paper paper = paper_for(figure, context);
  if (physical.worksheet) return painter_of(figure)->worksheet(paper, context);
  Page page{.paper = paper, .ground = figure.style().background};
  Box room = printable_box(paper, physical.margin);
  add_title(page, room, physical.title);
  if (room.size.y <= 0) throw bad_input("--title leaves no room on this --paper");
  add_picture(page, figure, room, context);
  return {std::move(page)};
}

}  // namespace mizmaze
