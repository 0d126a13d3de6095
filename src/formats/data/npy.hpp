#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// The data starts at a multiple of 64 bytes, so that it can be mapped into memory.
inline constexpr std::size_t kNpyHeaderBytes = 128;

/// For an array in C order. `type` is as NumPy spells it, such as `<i4`.
std::string npy_header(std::string_view type, std::span<const std::uint64_t> shape);

/// The subject's `StateRows` as a NumPy array of `uint8`. The format has no place for a recipe.
void write_npy(const Figure& figure, Sink& sink, const Context& context);
void write_npy_header(Size size, Sink& sink, std::uint32_t depth = 1);

}  // namespace mizmaze
