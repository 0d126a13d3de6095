#include "formats/tracing/end_clues.hpp"

#include <algorithm>
#include <utility>

#include "analysis/pixel_plane.hpp"
#include "base/errors.hpp"
#include "base/sort_stably.hpp"

namespace mizmaze::tracing {
namespace {

/// A place that could be an end.
struct Stop {
  CellId cell = 0;
  Hue hue = Hue::None;
  /// The one that it is at.
  const DoorClue* door = nullptr;
  bool is_solid = true;
};

/// The letters of a word, or the shades of a drawing, are one mark, with the largest part's hue.
std::vector<MarkClue> merged(std::vector<MarkClue> parts, double corridor_width) {
  // Letters lie within this share of a corridor. Parts of other hues must overlap.
  constexpr double kLetterSpace = 0.3;
  constexpr double kLeastOverlap = 0.2;
  sort_stably(parts, std::greater(), &MarkClue::radius);
  std::vector<MarkClue> marks;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const auto is_beside = [&](const MarkClue& other) {
      const double gap = length_of(other.place - parts[i].place) - other.radius - parts[i].radius;
      return gap < (other.hue == parts[i].hue ? kLetterSpace * corridor_width
                                              : -kLeastOverlap * parts[i].radius);
    };
    if (std::none_of(parts.begin(), parts.begin() + static_cast<std::ptrdiff_t>(i), is_beside))
      marks.push_back(parts[i]);
  }
  return marks;
}

/// A window's title bar has a red, a yellow and a green dot, of one size and close in a row.
void drop_window_buttons(std::vector<MarkClue>& marks) {
  constexpr double kMostRadiiApart = 4.5;
  const auto next_to = [&](const MarkClue& left, Hue hue) {
    return std::ranges::find_if(marks, [&](const MarkClue& mark) {
      const Point way = mark.place - left.place;
      return mark.hue == hue && way.x > 0 && way.x <= kMostRadiiApart * left.radius &&
             std::max(std::abs(way.y), std::abs(mark.radius - left.radius)) <= left.radius / 3;
    });
  };
  for (MarkClue& red : marks) {
    const auto yellow = red.hue == Hue::Red ? next_to(red, Hue::Yellow) : marks.end();
    const auto green = yellow != marks.end() ? next_to(*yellow, Hue::Green) : marks.end();
    if (green != marks.end()) red.hue = yellow->hue = green->hue = Hue::None;
  }
  std::erase_if(marks, [](const MarkClue& mark) { return mark.hue == Hue::None; });
}

/// Marks outside count only as pointers to a door, and a door has at most one.
std::vector<Stop> stops_at(const std::vector<MarkClue>& marks, const EndClues& clues) {
  // In corridor widths from a door. An arrow outside keeps more distance.
  constexpr double kReachInside = 1;
  constexpr double kReachOutside = 2.5;
  std::vector<Stop> stops;
  for (const MarkClue& mark : merged(marks, clues.corridor_width)) {
    const auto distance = [&](const DoorClue& door) { return length_of(door.place - mark.place); };
    const auto nearest = std::ranges::min_element(clues.doors, {}, distance);
    const double reach =
        mark.radius + (mark.cell ? kReachInside : kReachOutside) * clues.corridor_width;
    const DoorClue* door =
        nearest != clues.doors.end() && distance(*nearest) <= reach ? &*nearest : nullptr;
    if (door == nullptr && (!mark.cell || (mark.is_faint && clues.doors.size() == 2))) continue;
    if (door != nullptr && std::ranges::count(stops, door, &Stop::door) > 0) continue;
    if (mark.cell && std::ranges::count(stops, *mark.cell, &Stop::cell) > 0) continue;
    stops.push_back({mark.cell ? *mark.cell : door->cell, mark.hue, door, mark.is_solid});
  }
  return stops;
}

/// Green starts and red ends. Otherwise the order stays.
Ends between(Stop one, Stop other) {
  const auto lateness = [](Hue hue) { return hue == Hue::Green ? 0 : hue == Hue::Red ? 2 : 1; };
  if (lateness(other.hue) < lateness(one.hue)) std::swap(one, other);
  return one.cell == other.cell ? Ends{} : Ends{one.cell, {other.cell}};
}

Stop stop_at(const DoorClue& door, const std::vector<Stop>& marks) {
  const auto mark = std::ranges::find(marks, &door, &Stop::door);
  return mark != marks.end() ? *mark : Stop{door.cell, Hue::None, &door};
}

Ends ends_by_two_doors(const std::vector<Stop>& marks, const EndClues& clues) {
  const auto away = std::ranges::count(marks, nullptr, &Stop::door);
  // A thing that lies about in a maze with two doors may as well be a prize on the way.
  const bool are_two_ends = marks.size() == 2 && marks[0].hue != marks[1].hue && away == 0;
  if (are_two_ends) return between(marks[0], marks[1]);
  // Many marks are ornaments or a dotted path, but one or two may be meant as ends.
  if (away == 1 || away == 2) return {};
  return between(stop_at(clues.doors[0], marks), stop_at(clues.doors[1], marks));
}

Ends ends_by_one_door(const std::vector<Stop>& marks, const std::vector<Stop>& signs,
                      const EndClues& clues) {
  const Stop door = stop_at(clues.doors.front(), marks);
  for (std::vector<Stop> inner : {marks, signs}) {
    std::erase_if(inner, [](const Stop& stop) { return stop.door != nullptr; });
    if (inner.size() == 1) return between(door, inner.front());
    if (inner.size() == 2 && inner[0].hue != inner[1].hue && door.hue == Hue::None)
      return between(inner[0], inner[1]);
    if (!inner.empty() && inner.front().hue != Hue::Gray) return {};
  }
  return clues.middle_room ? between(door, {*clues.middle_room}) : Ends{};
}

/// Whether one is green, one is red, and any others are alike, as coins are.
bool has_green_and_red(const std::vector<Stop>& marks) {
  const auto count = [&](Hue hue) { return std::ranges::count(marks, hue, &Stop::hue); };
  const std::ptrdiff_t others =
      std::max({count(Hue::Yellow), count(Hue::Blue), count(Hue::Purple), count(Hue::Gray)});
  return count(Hue::Green) == 1 && count(Hue::Red) == 1 && others + 2 == std::ssize(marks);
}

Ends choose_among(const std::vector<Stop>& marks, const std::vector<Stop>& signs,
                  const EndClues& clues) {
  if (has_green_and_red(marks)) {
    const Stop green = *std::ranges::find(marks, Hue::Green, &Stop::hue);
    const Stop red = *std::ranges::find(marks, Hue::Red, &Stop::hue);
    const auto may_be_a_prize = [&](const Stop& stop) {
      return clues.doors.size() == 2 && stop.door == nullptr && !stop.is_solid;
    };
    if (!may_be_a_prize(green) && !may_be_a_prize(red)) return between(green, red);
  }
  if (clues.has_stranded_mark && marks.size() < 2) return {};
  if (clues.doors.size() == 2) return ends_by_two_doors(marks, clues);
  if (clues.doors.size() == 1) return ends_by_one_door(marks, signs, clues);
  if (marks.size() == 2) return between(marks[0], marks[1]);
  if (!clues.doors.empty() || marks.size() + signs.size() != 2) return {};
  return marks.empty() ? between(signs[0], signs[1]) : between(marks[0], signs[0]);
}

Message counted(std::size_t count, const Message& thing) {
  if (count == 0) return compose("no {}", thing);
  return count == 1 ? compose("one {}", thing) : compose("{} {}s", count, thing);
}

}  // namespace

ShownEnds ends_shown_by(EndClues clues) {
  // More cannot be ends, and would take long to sort.
  constexpr std::size_t kMostMarks = 200;
  if (clues.marks.size() > kMostMarks) clues.marks.clear();
  if (clues.signs.size() > kMostMarks) clues.signs.clear();
  drop_window_buttons(clues.marks);
  if (clues.doors.size() == 2)
    std::erase_if(clues.marks, [](const MarkClue& mark) { return mark.is_floor; });
  if (std::ranges::count(clues.marks, false, &MarkClue::is_faint) >= 2)
    std::erase_if(clues.marks, [](const MarkClue& mark) { return mark.is_faint; });
  sort_stably(clues.doors, {}, &DoorClue::cell);
  std::vector<Stop> marks = stops_at(clues.marks, clues);
  std::vector<Stop> signs = stops_at(clues.signs, clues);
  sort_stably(marks, {}, &Stop::cell);
  sort_stably(signs, {}, &Stop::cell);
  ShownEnds shown{choose_among(marks, signs, clues)};
  shown.are_marked = !shown.ends.is_empty() && clues.doors.size() == 2 && marks.size() == 2 &&
                     std::ranges::count(marks, nullptr, &Stop::door) == 0;
  if (shown.ends.is_empty()) {
    shown.instead = compose("{} and {}", counted(clues.doors.size(), "door"),
                            counted(marks.size(), "colored mark"));
  }
  return shown;
}

}  // namespace mizmaze::tracing
