// Without libspng.

#include "formats/picture/png.hpp"
#include "formats/substitutes/left_out.hpp"

namespace mizmaze {

namespace {

Error cannot_read(const InputFile& file) {
  return left_out("reading " + file.name, "libspng", "use a file that is not a PNG");
}

}  // namespace

Image read_png(const InputFile& file) {
  throw cannot_read(file);
}

void read_png_rows(const InputFile& file, const TakeRow& /*take*/) {
  throw cannot_read(file);
}

}  // namespace mizmaze
