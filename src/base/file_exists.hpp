#pragma once

#include <string_view>

namespace mizmaze {

bool file_exists(std::string_view path);

}  // namespace mizmaze
