#include "publish/dataset/part_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace mizmaze {

PartFile::PartFile(std::filesystem::path path)
    : path_(std::move(path)),
      part_path_(path_.parent_path() / fmt::format(".{}.part", path_.filename().string())) {
  constexpr mode_t kReadAndWrite = 0666;
  std::error_code ignored;
  std::filesystem::create_directory(path_.parent_path(), ignored);
  descriptor_ =
      open(part_path_.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, kReadAndWrite);
  if (descriptor_ < 0) fail();
}

PartFile::~PartFile() {
  if (descriptor_ >= 0) close(descriptor_);
}

void PartFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail();
    if (written > 0) bytes.remove_prefix(written);
  }
}

void PartFile::commit() {
  if (ftruncate(descriptor_, lseek(descriptor_, 0, SEEK_CUR)) != 0) fail();
  if (close(std::exchange(descriptor_, -1)) != 0) fail();
  if (std::rename(part_path_.c_str(), path_.c_str()) == 0) return;
  const bool other_writer_was_first = errno == ENOENT && access(path_.c_str(), F_OK) == 0;
  if (!other_writer_was_first) fail();
}

void PartFile::fail() const {
  const int cause = errno;
  throw system_failure("cannot write {}: {}", printable(path_.string()),
                       system_reason(cause, path_.string()));
}

}  // namespace mizmaze
