#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// Reads any supported file, whose format is told by its content. Where it may hold many mazes,
/// `item` picks one.
Subject read_subject(const InputFile& file, const Context& context,
                     std::optional<std::uint64_t> item = {});

/// The walls that a cave's passes start from, square for square: text, a picture, an array, a
/// MovingAI map, RLE or a saved cave.
BitPlane read_cave_start(const InputFile& file, const Context& context);

/// Whether the content is one of the formats that must not be decoded as text.
bool is_binary_format(std::string_view content);

}  // namespace mizmaze
