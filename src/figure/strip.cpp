#include "figure/strip.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "base/output_limits.hpp"
#include "draw/color.hpp"
#include "figure/figure_pages.hpp"
#include "figure/painter.hpp"

namespace mizmaze {
namespace {

constexpr std::uint32_t kMostStripFrames = 1000;
constexpr std::uint32_t kMostFramesOnAPage = 24;
constexpr double kFrameCaption = 9;

void add_frame(Page& page, const Frame& frame, Scene scene, Box box) {
  const Box line = take_bottom(box, kFrameCaption);
  const Box placed = place_scene(page, std::move(scene), box);
  page.items.emplace_back(Stroke{path_of({ring_of(placed)}), rgb(0xbdbdbd), kThinnestLine});
  page.items.emplace_back(
      Caption{line, fmt::format("{}. {}", frame.number, frame.caption), 9 * kPoint});
}

}  // namespace

std::vector<Page> strip_pages(const Figure& figure, const Context& context) {
  const PhysicalOptions& physical = figure.style().physical;
  if (physical.worksheet)
    throw bad_input("--filmstrip makes pages of its own; leave out --worksheet and --compare");
  std::vector<Page> pages;
  std::vector<Box> boxes;
  const auto add = [&](const Frame& frame) {
    if (frame.count > kMostStripFrames)
      throw bad_input("--filmstrip takes at most {} frames; use fewer --frames", kMostStripFrames);
    limits::check_shapes(views_of(frame.figure.subject())->cell_count() * frame.count);
    Scene scene = paint_scene(frame.figure, context);
    const std::uint32_t sheets = (frame.count + kMostFramesOnAPage - 1) / kMostFramesOnAPage;
    const std::uint32_t on_a_page = (frame.count + sheets - 1) / sheets;
    const std::uint32_t place = (frame.number - 1) % on_a_page;
    if (place == 0) {
      Page& page = pages.emplace_back(Page{.paper = turned_paper(physical, {1, 1})});
      Box room = printable_box(page.paper, physical.margin);
      add_title(page, room, physical.title);
      boxes = tile_boxes(room, on_a_page, {1.0 * scene.size.width, 1.0 * scene.size.height},
                         kFrameCaption);
      if (boxes.front().size.y < 2 * kFrameCaption)
        throw bad_input(
            "--filmstrip has no room for its frames; use fewer --frames or a larger --paper");
    }
    add_frame(pages.back(), frame, std::move(scene), boxes[place]);
  };
  figure.play(add, context);
  return pages;
}

}  // namespace mizmaze
