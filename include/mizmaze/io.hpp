#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mizmaze {

/// A file's content, and the name by which errors refer to it.
struct InputFile {
  std::string name;
  std::string content;
  /// The absolute path that it was read from, so that no output replaces it; else empty.
  std::string path;

  /// Reads a whole file, or standard input for "-".
  static InputFile read(const std::string& path);
};

/// Where an output's bytes go.
class Sink {
 public:
  Sink() = default;
  Sink(const Sink&) = delete;
  Sink& operator=(const Sink&) = delete;
  virtual ~Sink() = default;

  virtual void write(std::string_view bytes) = 0;

  /// The path that the file gets once it is whole; empty if this sink is not a file. Until then,
  /// any old file is still there.
  virtual std::string path() const { return {}; }

  /// The file's name without its folder; empty if this sink is not a file.
  virtual std::string file_name() const { return {}; }

  /// Adds a file that belongs with this one, named after it with `suffix` in place of its
  /// extension. Returns that file's name, or an empty one if this sink is not a file that can have
  /// company.
  virtual std::string write_beside(std::string_view /*suffix*/, std::string_view /*bytes*/) {
    return {};
  }

  /// Where `write_beside` would put that file; empty if nowhere. The files of a set share it.
  virtual std::string path_beside(std::string_view /*suffix*/) const { return {}; }
  /// The file that `write_beside` would replace, if there is one.
  virtual std::optional<InputFile> read_beside(std::string_view /*suffix*/) const { return {}; }
};

class StringSink final : public Sink {
 public:
  void write(std::string_view bytes) override { text.append(bytes); }

  std::string text;
};

}  // namespace mizmaze
