#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>
#include <utility>

#include "base/errors.hpp"
#include "base/output_file.hpp"
#include "base/text.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {
namespace {

constexpr std::size_t kBufferBytes = std::size_t{1} << 18;

/// Replacing a symbolic link would leave the file that it names unchanged.
std::filesystem::path follow_links(std::filesystem::path path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  for (int i = 0; i < kMostLinks && std::filesystem::is_symlink(path, error); ++i) {
    path = path.parent_path() / std::filesystem::read_symlink(path, error);
  }
  return path;
}

bool is_standard_output(const std::string& path) {
  return path == "-" || path == "/dev/stdout";
}

/// These lead to a regular file when the shell has redirected to one, yet must not replace it.
bool names_a_descriptor(const std::string& path) {
  return path == "/dev/stderr" || path.starts_with("/dev/fd/") || path.starts_with("/proc/");
}

}  // namespace

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
  struct stat old{};
  if (is_standard_output(path_)) {
    descriptor_ = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
  } else if (stat(path_.c_str(), &old) != 0) {
    if (errno == ENOENT) open_temporary();
  } else if (!S_ISREG(old.st_mode) || names_a_descriptor(path_)) {
    descriptor_ = open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  } else if (access(path_.c_str(), W_OK) == 0) {
    open_temporary();
    fchmod(descriptor_, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
  }
  if (descriptor_ < 0) fail();
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!temporary_path_.empty()) unlink(temporary_path_.c_str());
}

void OutputFile::open_temporary() {
  constexpr mode_t kReadAndWrite = 0666;
  const std::filesystem::path target = follow_links(path_);
  final_path_ = target;
  temporary_path_ = target.parent_path() / fmt::format(".mizmaze-{}.tmp", random_seed());
  descriptor_ =
      open(temporary_path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, kReadAndWrite);
  if (descriptor_ < 0) fail();
}

void OutputFile::write(std::string_view bytes) {
  if (buffer_.size() + bytes.size() > kBufferBytes) {
    write_through(buffer_);
    buffer_.clear();
  }
  if (bytes.size() > kBufferBytes) {
    write_through(bytes);
  } else {
    buffer_.append(bytes);
  }
}

std::string OutputFile::path() const {
  return temporary_path_.empty() ? "" : path_;
}

std::string OutputFile::file_name() const {
  return temporary_path_.empty() ? "" : std::filesystem::path(path_).filename();
}

std::string OutputFile::write_beside(std::string_view suffix, std::string_view bytes) {
  if (temporary_path_.empty()) return {};
  const std::filesystem::path path = std::filesystem::path(path_).replace_extension() += suffix;
  companions_.emplace_back(path, bytes);
  return path.filename();
}

std::optional<InputFile> OutputFile::read_beside(std::string_view suffix) const {
  const std::filesystem::path path = std::filesystem::path(path_).replace_extension() += suffix;
  std::error_code ignored;
  if (temporary_path_.empty() || !std::filesystem::is_regular_file(path, ignored))
    return std::nullopt;
  return InputFile::read(path);
}

void OutputFile::write_through(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail();
    if (written > 0) bytes.remove_prefix(written);
  }
}

void OutputFile::finish() {
  if (descriptor_ < 0) return;
  write_through(buffer_);
  buffer_.clear();
  if (close(std::exchange(descriptor_, -1)) != 0) fail();
}

void OutputFile::commit() {
  finish();
  if (temporary_path_.empty()) return;
  for (const auto& [path, bytes] : companions_) {
    OutputFile companion(path);
    companion.write(bytes);
    companion.commit();
  }
  if (std::rename(temporary_path_.c_str(), final_path_.c_str()) != 0) fail();
  temporary_path_.clear();
}

void OutputFile::fail() const {
  const int cause = errno;
  throw system_failure("cannot write {}: {}", path_ == "-" ? "standard output" : printable(path_),
                       system_reason(cause, path_));
}

}  // namespace mizmaze
