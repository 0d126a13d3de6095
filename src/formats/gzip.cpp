#include "formats/gzip.hpp"

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/inflate.hpp"

namespace mizmaze {

bool is_gzip(std::string_view content) {
  return content.starts_with("\x1f\x8b");
}

InputFile gunzip(const InputFile& file) {
  std::uint64_t length = 0;
  inflate_gzip(file, [&](std::string_view bytes) {
    length += bytes.size();
    if (length <= limits::kUnpackedBytes) return;
    throw bad_input("{} unpacks to more than the limit of {} bytes; unpack it with gunzip first",
                    file.name, with_commas(limits::kUnpackedBytes));
  });
  InputFile unpacked{.name = file.name, .path = file.path};
  unpacked.content.reserve(length);
  inflate_gzip(file, [&](std::string_view bytes) { unpacked.content += bytes; });
  if (is_gzip(unpacked.content))
    throw bad_input("{} is gzipped twice; unpack it once with gunzip", file.name);
  return unpacked;
}

}  // namespace mizmaze
