// There is no file system.

#include "base/errors.hpp"
#include "base/platform/paths.hpp"
#include "base/text.hpp"
#include "mizmaze/io.hpp"
#include "publish/book/book.hpp"
#include "publish/dataset/dataset.hpp"

namespace mizmaze {
namespace {

Error no_paths(const std::string& path) {
  return bad_input("cannot write {}, since there are no paths here; have the files handed over",
                   printable(path));
}

}  // namespace

std::string absolute_path(std::string_view path) {
  return std::string(path);
}

std::string resolved_path(std::string_view path) {
  return std::string(path);
}

bool file_exists(std::string_view /*path*/) {
  return false;
}

bool is_regular_file(std::string_view /*path*/) {
  return false;
}

bool is_folder(std::string_view /*path*/) {
  return false;
}

bool are_one_file(std::string_view /*one*/, std::string_view /*other*/) {
  return false;
}

FolderListing list_folder(std::string_view /*folder*/) {
  return {};
}

InputFile InputFile::read(const std::string& path) {
  throw bad_input("cannot read {}, since there are no paths here; give the file's content",
                  printable(path));
}

Recipe Recipe::read_path(const std::string& path) {
  return read(InputFile::read(path));
}

std::string save_book(const Recipe& /*recipe*/, const std::string& path,
                      const Context& /*context*/) {
  throw no_paths(path);
}

void save_set(const Recipe& /*recipe*/, std::uint32_t /*count*/, const std::string& path,
              const Context& /*context*/) {
  throw no_paths(path);
}

std::string save_dataset(const Recipe& /*recipe*/, const std::string& folder,
                         const Context& /*context*/) {
  throw no_paths(folder);
}

}  // namespace mizmaze
