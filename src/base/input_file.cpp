#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "base/errors.hpp"
#include "base/file_exists.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {
namespace {

struct FileCloser {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};

Error cannot_read(const std::string& name, const std::string& path) {
  return bad_input("cannot read {}: {}", name, system_reason(errno, path));
}

void check_length(std::uint64_t bytes, const std::string& name) {
  if (bytes <= limits::kInputBytes) return;
  throw bad_input("{} is too large; the limit is {} bytes", name, with_commas(limits::kInputBytes));
}

InputFile read_stream(std::FILE* stream, const std::string& name, const std::string& path) {
  InputFile input{.name = name, .path = std::filesystem::absolute(path)};
  struct stat status{};
  if (fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode)) {
    check_length(status.st_size, name);
    input.content.reserve(status.st_size);
  }
  std::array<char, 16384> block{};
  while (std::feof(stream) == 0) {
    const std::size_t length = std::fread(block.data(), 1, block.size(), stream);
    if (std::ferror(stream) != 0) throw cannot_read(name, path);
    check_length(input.content.size() + length, name);
    input.content.append(block.data(), length);
  }
  return input;
}

}  // namespace

bool file_exists(std::string_view path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

InputFile InputFile::read(const std::string& path) {
  if (path == "-") return read_stream(stdin, "standard input", "/dev/stdin");
  const std::string name = printable(path);
  const std::unique_ptr<std::FILE, FileCloser> file(std::fopen(path.c_str(), "rb"));
  if (!file) throw cannot_read(name, path);
  return read_stream(file.get(), name, path);
}

}  // namespace mizmaze
