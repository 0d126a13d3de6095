// There is no file system.

#include "base/errors.hpp"
#include "base/file_exists.hpp"
#include "base/text.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

bool file_exists(std::string_view /*path*/) {
  return false;
}

InputFile InputFile::read(const std::string& path) {
  throw bad_input("cannot read {}, since there are no paths here; give the file's content",
                  printable(path));
}

}  // namespace mizmaze
