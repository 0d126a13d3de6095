#include "publish/book/layout.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "maze/paint/floor_plan.hpp"

namespace mizmaze {
namespace {

constexpr double kHeader = 11;
constexpr double kFooter = 6;
constexpr double kGap = 4;
/// The least distance between walls in the key: room for a line, and a gray route with gaps beside
/// it.
constexpr double kLeastAnswerPitch = 4.4 * kThinnestLine;
/// Some slack, since mazes are chosen by an estimate of their extent, which a ragged edge can
/// exceed.
constexpr double kLeastRoom = 0.9;

/// A title page and its back.
std::uint32_t front_pages(const BookOptions& options) {
  return options.worksheet ? 0 : 2;
}

std::uint32_t puzzle_pages(const BookOptions& options, std::uint32_t count) {
  return count * (options.single_sided ? 2 : 1);
}

std::uint32_t pages_for(const BookOptions& options, std::uint32_t count) {
  const std::uint32_t key =
      options.answers == 0 ? 0 : (count + options.answers - 1) / options.answers;
  const std::uint32_t used = front_pages(options) + puzzle_pages(options, count) + key;
  return options.worksheet ? used : used + used % 2;
}

void check_options(const BookOptions& options) {
  if (options.count == 0 || options.count > 100'000)
    throw bad_input("--count must be from 1 to 100,000");
  if (std::ranges::count(std::array{0U, 1U, 2U, 4U, 6U, 9U}, options.answers) == 0)
    throw bad_input("--answers must be 1, 2, 4, 6 or 9, or 0 for no key");
  if (options.margin < kLeastMargin - 1e-6)
    throw bad_input("--margin must be at least 0.25in, or the trim may cut the page");
  if (options.wall && *options.wall < kThinnestLine - 1e-6)
    throw bad_input("--wall must be at least 0.75pt, or lines may not print");
  const std::uint32_t pages = pages_for(options, options.count);
  if (pages <= options.trim.pages.most) return;
  std::uint32_t most = options.count;
  while (most > 0 && pages_for(options, most) > options.trim.pages.most) --most;
  throw bad_input(
      "{} mazes make {} pages, and this --trim binds at most {}\n"
      "use a --count of at most {}, and --volume 2 for more",
      options.count, pages, options.trim.pages.most, most);
}

}  // namespace

double least_inside_margin(std::uint32_t pages) {
  constexpr std::array<std::uint32_t, 4> kSteps{150, 300, 500, 700};
  const auto steps =
      std::ranges::count_if(kSteps, [&](std::uint32_t step) { return pages > step; });
  return (0.375 + 0.125 * static_cast<double>(steps)) * kInch;
}

BookLayout::BookLayout(const BookOptions& options)
    : options_(options),
      pages_(pages_for(options, options.count)),
      // Near the binding, drawing a route needs a wider margin than reading does.
      inside_margin_(options.worksheet
                         ? std::max(options.margin, least_inside_margin(pages_))
                         : least_inside_margin(pages_) + options.margin - kLeastMargin),
      wall_(options.wall.value_or(options.age.wall)) {
  // Pictures take their share of a low page.
  const double least_puzzle = options.has_stories ? 45 : 65;
  check_options(options);
  if (std::min(puzzle_size().x, puzzle_size().y) < least_puzzle)
    throw bad_input("--margin leaves too little of this --trim for a maze; use a smaller one");
}

std::uint32_t BookLayout::page_of(std::uint32_t puzzle) const {
  return front_pages(options_) + 1 + puzzle_pages(options_, puzzle);
}

std::uint32_t BookLayout::answer_page_of(std::uint32_t puzzle) const {
  return options_.answers == 0 ? 0 : page_of(options_.count) + puzzle / options_.answers;
}

Box BookLayout::text_block(std::uint32_t page) const {
  const auto [width, height] = options_.trim.paper;
  return {{page % 2 == 1 ? inside_margin_ : options_.margin, options_.margin},
          {width - inside_margin_ - options_.margin, height - 2 * options_.margin}};
}

Box BookLayout::blanks(std::uint32_t page) const {
  Box block = text_block(page);
  return take_top(block, options_.worksheet && page < page_of(options_.count) ? kBlanksHeight : 0);
}

Box BookLayout::header(std::uint32_t page) const {
  Box block = text_block(page);
  take_top(block, blanks(page).size.y);
  return take_top(block, kHeader);
}

Box BookLayout::footer(std::uint32_t page) const {
  Box block = text_block(page);
  return take_bottom(block, kFooter);
}

Box BookLayout::body(std::uint32_t page) const {
  Box block = text_block(page);
  take_top(block, blanks(page).size.y + kHeader + kGap);
  take_bottom(block, kFooter + kGap / 2);
  return block;
}

Box BookLayout::answer_box(std::uint32_t puzzle) const {
  const std::uint32_t columns = options_.answers == 9 ? 3 : options_.answers > 2 ? 2 : 1;
  const std::uint32_t rows = options_.answers / columns;
  const std::uint32_t column = puzzle % options_.answers % columns;
  const std::uint32_t row = puzzle % options_.answers / columns;
  const Box all = body(answer_page_of(puzzle));
  const Point step{(all.size.x + kGap) / columns, (all.size.y + kGap) / rows};
  return {all.corner + Point{column * step.x, row * step.y}, step - Point{kGap, kGap}};
}

double BookLayout::picture() const {
  constexpr double kLargestPicture = 26;
  const Point room = body(page_of(0)).size;
  return options_.has_stories ? std::min({kLargestPicture, 0.17 * room.x, 0.12 * room.y}) : 0;
}

Point BookLayout::puzzle_size() const {
  const bool has_task = options_.has_stories || !options_.trails.empty() ||
                        !options_.words.sheet.task.value_or("").empty();
  const double signs = 2 * std::max(kArrow, picture() + 2.5);
  return body(page_of(0)).size - Point{wall_, wall_ + signs + (has_task ? kTaskLine : 0)};
}

double BookLayout::room_for(Point extent, GridKind kind) const {
  // A size that was asked for may be denser than its age would choose.
  return room_at(options_.size ? 0 : options_.age.pitch, extent, kind);
}

bool BookLayout::suits_age(Point extent, GridKind kind) const {
  return room_for(extent, kind) >= kLeastRoom;
}

bool BookLayout::can_print(Point extent, GridKind kind) const {
  return room_at(0, extent, kind) >= kLeastRoom;
}

double BookLayout::room_at(double pitch, Point extent, GridKind kind) const {
  const double least_pitch = std::max(pitch, 2.5 * wall_);
  double room = largest_scale(extent, {{}, puzzle_size()}) / least_pitch;
  if (options_.answers > 0) {
    const Point answer = answer_box(0).size - Point{kThinnestLine, kThinnestLine + kAnswerLabel};
    room = std::min(room, largest_scale(extent, {{}, answer}) / kLeastAnswerPitch);
  }
  return room * corridor_width(kind);
}

}  // namespace mizmaze
