#pragma once

#include <cstdint>
#include <memory>

#include "mizmaze/color.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// A user's picture for print: on white where it is transparent, and in grays unless `has_color`.
/// It is halved, thirded or so, as far as leaves `least_side` pixels on its longer side.
std::shared_ptr<const Image> read_for_print(const InputFile& file, std::uint32_t least_side,
                                            bool has_color);

}  // namespace mizmaze
