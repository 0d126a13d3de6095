#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

#include "mizmaze/bit_plane.hpp"

namespace mizmaze {

inline constexpr std::uint64_t kEachByte = 0x0101010101010101;

/// Spreads the eight lowest bits over the bytes of a word, each 0 or 1.
constexpr std::uint64_t spread_to_bytes(std::uint64_t bits) {
  static_assert(std::endian::native == std::endian::little);
  // Byte n of the product keeps only bit n. Adding 0x7f carries that into its top bit.
  const std::uint64_t own_bit = ((bits & 0xff) * kEachByte) & 0x8040201008040201;
  return ((own_bit + 0x7f * kEachByte) >> 7) & kEachByte;
}

/// The lowest bit of each byte.
constexpr std::uint64_t gather_from_bytes(std::uint64_t bytes) {
  return ((bytes & kEachByte) * 0x0102040810204080) >> 56;
}

/// Spreads eight bits of a row. `x` is a multiple of 8.
constexpr std::uint64_t bits_as_bytes(std::span<const BitPlane::Word> row, std::size_t x) {
  return spread_to_bytes(row[x / BitPlane::kWordBits] >> (x % BitPlane::kWordBits));
}

/// A copy of constant length is one instruction, and all but the last of a row are eight bytes.
inline void copy_up_to_eight(std::uint64_t bytes, std::size_t count, void* to) {
  if (count >= sizeof bytes) {
    std::memcpy(to, &bytes, sizeof bytes);
  } else {
    std::memcpy(to, &bytes, count);
  }
}

/// The first `width` bits of a row, a byte each.
inline void write_bits_as_bytes(std::span<const BitPlane::Word> row, std::size_t width,
                                void* bytes) {
  for (std::size_t x = 0; x < width; x += 8) {
    copy_up_to_eight(bits_as_bytes(row, x), width - x, static_cast<char*>(bytes) + x);
  }
}

}  // namespace mizmaze
