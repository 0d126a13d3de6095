// Without zlib.

#include "formats/inflate.hpp"
#include "formats/substitutes/left_out.hpp"

namespace mizmaze {

void inflate_gzip(const InputFile& file, const std::function<void(std::string_view)>& /*take*/) {
  throw left_out("reading " + file.name, "zlib", "unpack it with gunzip first");
}

void inflate_zlib(const InputFile& file, const std::function<void(std::string_view)>& /*take*/) {
  throw left_out("reading " + file.name, "zlib", "save the map with CSV layers");
}

}  // namespace mizmaze
