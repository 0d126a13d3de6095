#pragma once

#include <cstdint>

#include "draw/page.hpp"

namespace mizmaze {

/// Measures a finished page of a book of `pages` against what printers on demand ask for: margins,
/// line widths, grays and font sizes. Throws, naming the page, if it breaks a rule.
void check_print_rules(const Page& page, std::uint32_t number, std::uint32_t pages, bool has_color);

}  // namespace mizmaze
