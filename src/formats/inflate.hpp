#pragma once

#include <functional>
#include <string_view>

#include "mizmaze/io.hpp"

namespace mizmaze {

/// Hands over the content of a gzip file piece by piece.
void inflate_gzip(const InputFile& file, const std::function<void(std::string_view)>& take);
/// Likewise for the other two ways in which a map's layers may be packed.
void inflate_zlib(const InputFile& file, const std::function<void(std::string_view)>& take);
void unpack_zstd(const InputFile& file, const std::function<void(std::string_view)>& take);

}  // namespace mizmaze
