// Without zlib and ISA-L.

#include "formats/picture/deflate.hpp"
#include "formats/substitutes/left_out.hpp"

namespace mizmaze {

namespace {

Error no_png() {
  return left_out("writing png", "zlib", "write svg");
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): the real one keeps it.
std::unique_ptr<Deflater> Deflater::for_input_of(std::uint64_t /*bytes*/, Output /*output*/) {
  throw no_png();
}

std::uint32_t crc32_of(std::span<const std::uint8_t> /*bytes*/) {
  throw no_png();
}

}  // namespace mizmaze
