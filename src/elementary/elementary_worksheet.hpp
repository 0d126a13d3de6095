#pragma once

#include <vector>

#include "draw/page.hpp"
#include "mizmaze/elementary.hpp"

namespace mizmaze {

/// The rule's eight cases over a first row and blank ones, and then the same with the answers.
std::vector<Page> elementary_worksheet(const Elementary& history, const PhysicalOptions& physical,
                                       Paper paper);

}  // namespace mizmaze
