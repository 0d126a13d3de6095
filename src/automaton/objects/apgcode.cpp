#include "automaton/objects/apgcode.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace mizmaze {
namespace {

constexpr std::string_view kCodeDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr std::int32_t kStripRows = 5;
constexpr std::int32_t kShortestLongGap = 4;

void append_gap(std::string& text, std::int32_t columns) {
  constexpr std::int32_t kLongestGap = kShortestLongGap + kCodeDigits.size() - 1;
  for (; columns > kLongestGap; columns -= kLongestGap) text += "yz";
  if (columns >= kShortestLongGap) text += {'y', kCodeDigits[columns - kShortestLongGap]};
  if (columns > 0 && columns < kShortestLongGap) text += "0wx"[columns - 1];
}

/// Takes the cells in any order.
std::string strips_of(LiveCells cells) {
  const std::int32_t top = std::ranges::min(cells, {}, &LiveCell::y).y;
  const std::int32_t left = std::ranges::min(cells, {}, &LiveCell::x).x;
  const auto column_of = [&](LiveCell cell) {
    return LiveCell{(cell.y - top) / kStripRows, cell.x - left};
  };
  std::ranges::sort(cells, {}, column_of);
  std::string text;
  LiveCell next;
  for (auto cell = cells.begin(); cell != cells.end();) {
    const LiveCell column = column_of(*cell);
    unsigned digit = 0;
    for (; cell != cells.end() && column_of(*cell) == column; ++cell)
      digit |= 1U << ((cell->y - top) % kStripRows);
    text.append(column.y - next.y, 'z');
    append_gap(text, column.y == next.y ? column.x - next.x : column.x);
    text += kCodeDigits[digit];
    next = {column.y, column.x + 1};
  }
  return text;
}

}  // namespace

std::string apgcode_of(const Cycle& cycle) {
  std::string best;
  for (LiveCells cells : cycle.phases) {
    // Two reflections in turn visit all eight orientations.
    for (int orientation = 0; orientation < 8; ++orientation) {
      for (LiveCell& cell : cells)
        cell = orientation % 2 == 0 ? LiveCell{cell.x, cell.y} : LiveCell{cell.y, -cell.x};
      std::string text = strips_of(cells);
      if (best.empty() || std::pair(text.size(), std::string_view(text)) <
                              std::pair(best.size(), std::string_view(best)))
        best = std::move(text);
    }
  }
  const std::size_t period = cycle.phases.size();
  if (cycle.dx != 0 || cycle.dy != 0) return fmt::format("xq{}_{}", period, best);
  if (period > 1) return fmt::format("xp{}_{}", period, best);
  return fmt::format("xs{}_{}", cycle.phases.front().size(), best);
}

bool is_apgcode(std::string_view text) {
  const std::size_t mark = text.find('_');
  return mark > 2 && mark != std::string_view::npos && text[0] == 'x' &&
         contains("spq", text.substr(1, 1)) && parse_unsigned(text.substr(2, mark - 2)) &&
         std::ranges::none_of(text, is_space) && !contains(text, ".");
}

BitPlane cells_of_apgcode(std::string_view apgcode) {
  const auto malformed = [&] {
    return bad_input("{} is not an apgcode, such as xs4_33 or xq4_153", in_quotes(apgcode));
  };
  std::string_view rest = apgcode.substr(apgcode.find('_') + 1);
  if (!is_apgcode(apgcode) || rest.empty() || !contains_only(rest, kCodeDigits)) throw malformed();
  LiveCells cells;
  for (LiveCell at; !rest.empty(); rest.remove_prefix(1)) {
    const auto digit = static_cast<std::int32_t>(kCodeDigits.find(rest.front()));
    if (rest.front() == 'z') {
      at = {at.y + kStripRows, 0};
    } else if (rest.front() == 'y') {
      rest.remove_prefix(1);
      if (rest.empty()) throw malformed();
      at.x += kShortestLongGap + static_cast<std::int32_t>(kCodeDigits.find(rest.front()));
    } else if (rest.front() == 'w' || rest.front() == 'x') {
      at.x += rest.front() == 'w' ? 2 : 3;
    } else {
      for (std::int32_t row = 0; row < kStripRows; ++row) {
        if (((digit >> row) & 1) != 0) cells.push_back({at.y + row, at.x});
      }
      ++at.x;
    }
    limits::checked_size(at.x + 1, at.y + kStripRows, "the apgcode");
  }
  if (apgcode[1] == 's' && parse_unsigned(apgcode.substr(2, apgcode.find('_') - 2)) != cells.size())
    throw bad_input("{} has {} cells, and its prefix says otherwise; is it cut short?",
                    in_quotes(apgcode), cells.size());
  std::ranges::sort(cells);
  return bits_of(cells);
}

}  // namespace mizmaze
