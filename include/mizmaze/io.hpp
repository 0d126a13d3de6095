#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mizmaze {

/// A file's content, and the name by which errors refer to it.
struct InputFile {
  std::string name;
  std::string content;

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

  /// The file's name without its folder; empty if this sink is not a file.
  virtual std::string file_name() const { return {}; }

  /// Adds a file that belongs with this one, named after it with `suffix` in place of its
  /// extension. Returns that file's name, or an empty one if this sink is not a file that can have
  /// company.
  virtual std::string write_beside(std::string_view /*suffix*/, std::string_view /*bytes*/) {
    return {};
  }

  /// The file that `write_beside` would replace, if there is one.
  virtual std::optional<InputFile> read_beside(std::string_view /*suffix*/) const { return {}; }
};

class StringSink final : public Sink {
 public:
  void write(std::string_view bytes) override { text.append(bytes); }

  std::string text;
};

/// A file that appears whole or not at all: bytes go to a temporary name until `commit`, so a
/// failed run leaves an old file as it was. Devices and pipes are written to directly, and "-" is
/// standard output.
class OutputFile final : public Sink {
 public:
  explicit OutputFile(std::string path);
  ~OutputFile() override;

  void write(std::string_view bytes) override;
  std::string file_name() const override;
  /// That file appears when this one does.
  std::string write_beside(std::string_view suffix, std::string_view bytes) override;
  std::optional<InputFile> read_beside(std::string_view suffix) const override;
  /// Writes out what is buffered and closes the file, after which only the renaming can fail.
  void finish();
  /// Finishes the file and gives it its name.
  void commit();

  /// What a signal handler must remove; empty if there is nothing.
  const std::string& temporary_path() const { return temporary_path_; }

 private:
  void open_temporary();
  void write_through(std::string_view bytes);
  [[noreturn]] void fail() const;

  std::string path_;
  std::string final_path_;
  std::string temporary_path_;
  std::string buffer_;
  /// Paths and contents.
  std::vector<std::pair<std::string, std::string>> companions_;
  int descriptor_ = -1;
};

}  // namespace mizmaze
