#include "publish/book/print_rules.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/overloaded.hpp"
#include "draw/color.hpp"
#include "publish/book/layout.hpp"

namespace mizmaze {
namespace {

constexpr double kSlack = 1e-3;
/// 10% black.
constexpr std::uint8_t kPalestGray = 229;

Box ink_of(const Stroke& stroke) {
  const Box line = bounds_of(flatten(stroke.path));
  if (stroke.cap != LineCap::Butt) return line.inset(-stroke.width / 2);
  const Point aside = line.size.y == 0 ? Point{0, stroke.width / 2} : Point{};
  return {line.corner - aside, line.size + aside * 2};
}

}  // namespace

void check_print_rules(const Page& page, std::uint32_t number, std::uint32_t pages,
                       bool has_color) {
  const auto require = [&](bool holds, const Message& problem) {
    if (!holds) throw bad_input("page {} would not print well: {}", number, problem);
  };
  const double inside = least_inside_margin(pages);
  const Box safe{{number % 2 == 1 ? inside : kLeastMargin, kLeastMargin},
                 {page.paper.width - inside - kLeastMargin, page.paper.height - 2 * kLeastMargin}};
  const auto check_ink = [&](const Box& box, Color color) {
    const Point before = box.corner - safe.corner;
    const Point after = safe.far_corner() - box.far_corner();
    require(std::min({before.x, before.y, after.x, after.y}) > -kSlack,
            "something reaches into its margin; use a larger --margin");
    const bool is_gray = color.red == color.green && color.red == color.blue &&
                         (color.red <= kPalestGray || color == kWhite);
    require((is_gray || has_color) && color.alpha == 255, "it has color, or a gray under 10%");
  };
  const Overloaded check{
      [&](const Fill& fill) { check_ink(bounds_of(flatten(fill.path)), fill.color); },
      [&](const Stroke& stroke) {
        check_ink(ink_of(stroke), stroke.color);
        require(stroke.width > kThinnestLine - kSlack,
                "it has a line under 0.75 pt; use a thicker --wall");
      },
      [&](const Caption& caption) {
        check_ink(caption.box, caption.color);
        require(caption.font_size > kSmallestFont - kSlack,
                "it has text under 7 pt; use a larger --trim");
      },
      [&](const PlacedImage& placed) { check_ink(placed.box, kBlack); }, [](const PlacedScene&) {}};
  for (const auto& item : page.items) std::visit(check, item);
}

}  // namespace mizmaze
