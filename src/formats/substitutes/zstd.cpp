// Without libzstd.

#include "formats/inflate.hpp"
#include "formats/substitutes/left_out.hpp"

namespace mizmaze {

void unpack_zstd(const InputFile& file, const std::function<void(std::string_view)>& /*take*/) {
  throw left_out("reading " + file.name, "libzstd", "save the map with CSV layers");
}

}  // namespace mizmaze
