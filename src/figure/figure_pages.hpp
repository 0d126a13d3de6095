#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "draw/page.hpp"
#include "mizmaze/figure.hpp"

namespace mizmaze {

/// The picture on its paper; for a worksheet, the puzzle and then its solution.
std::vector<Page> paint_pages(const Figure& figure, const Context& context);

/// Black or white, whichever stands out from the page's ground.
Color ink_on(const Page& page);

/// Takes the title's strip from the top of the room, unless the title is empty.
void add_title(Page& page, Box& room, const std::string& title);

/// Likewise for a line that says what to do.
void add_task(Page& page, Box& room, const std::string& task);

/// Takes a strip from the top of the room: lines for a name and a date, or on the page with the
/// answers a word that says so. Throws if the room is too small for a worksheet.
void add_sheet_heading(Page& page, Box& room, const PhysicalOptions& physical, bool has_answers);

/// One of several methods on a sheet that compares them.
struct MethodCard {
  std::string_view name;
  std::string_view method;
};

inline constexpr double kWordsOnACard = 20;

/// Takes that much from the box: the name above, and below a line of figures and the method.
void add_card_words(Page& page, Box& box, const MethodCard& card, const std::string& figures);

/// As large as fits, in the middle of the room. Returns what it covers.
Box place_scene(Page& page, Scene scene, const Box& room);

/// Returns the figure as it was sized for the room.
Figure add_picture(Page& page, const Figure& figure, const Box& room, const Context& context);

}  // namespace mizmaze
