#pragma once

#include "mizmaze/io.hpp"

namespace mizmaze {

bool is_gzip(std::string_view content);

/// The file's content, unpacked. It is measured first, so one past the limit takes no memory.
InputFile gunzip(const InputFile& file);

}  // namespace mizmaze
