#include <webp/decode.h>

#include <vector>

#include "formats/decoders/decoders.hpp"
#include "formats/decoders/orientation.hpp"
#include "formats/decoders/picture_size.hpp"

namespace mizmaze {

void read_webp_rows(const InputFile& file, const TakeRow& take) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(file.content.data());
  const std::size_t length = file.content.size();
  std::uint64_t claimed_length = 0;
  for (int i = 7; i >= 4; --i) claimed_length = claimed_length << 8 | bytes[i];
  WebPBitstreamFeatures features{};
  if (claimed_length > length || WebPGetFeatures(bytes, length, &features) != VP8_STATUS_OK)
    throw bad_input("{} is a damaged WebP picture", file.name);
  if (features.has_animation != 0)
    throw bad_input("{} is an animated WebP picture; save one frame as a PNG", file.name);
  const Size size = checked_header_size(features.width, features.height, file);
  Image image{size, std::vector<Color>(size.area())};
  const auto stride = static_cast<int>(size.width * sizeof(Color));
  if (WebPDecodeRGBAInto(bytes, length, reinterpret_cast<std::uint8_t*>(image.pixels.data()),
                         image.pixels.size() * sizeof(Color), stride) == nullptr)
    throw bad_input("{} is a damaged WebP picture", file.name);
  give_upright_rows(image, orientation_of_webp(file.content), take);
}

}  // namespace mizmaze
