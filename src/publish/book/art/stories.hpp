#pragma once

#include <cstddef>
#include <string_view>

#include "publish/book/art/drawings.hpp"

namespace mizmaze {

/// Someone at the start, and what they are after.
struct Story {
  Drawing hero;
  Drawing prize;
  std::string_view task;
};

/// They come round again after a dozen.
const Story& story_number(std::size_t number);

}  // namespace mizmaze
