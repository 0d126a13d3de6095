#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/platform/file.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// A file that appears whole or not at all: bytes go to a temporary name until `commit`, so a
/// failed run leaves an old file as it was. Devices and pipes are written to directly, and "-" is
/// standard output.
class OutputFile final : public Sink {
 public:
  /// The files that `write_beside` adds.
  struct Companions {
    /// The path that they are named after.
    std::string namesake;
    /// The contents that are still to be written, by their paths.
    std::map<std::string, std::string> waiting;
  };

  explicit OutputFile(std::string path);
  ~OutputFile() override;

  void write(std::string_view bytes) override;
  std::string path() const override;
  std::string file_name() const override;
  /// That file appears when this one does.
  std::string write_beside(std::string_view suffix, std::string_view bytes) override;
  std::string path_beside(std::string_view suffix) const override;
  std::optional<InputFile> read_beside(std::string_view suffix) const override;
  /// Takes the companions of a set of files in place of its own. They appear with the first.
  void share(std::shared_ptr<Companions> companions) { companions_ = std::move(companions); }

  /// Writes out what is buffered and closes the file, after which only the renaming can fail.
  void finish();
  /// Finishes the file and gives it its name.
  void commit();

  /// `path` with its links followed.
  const std::string& final_path() const { return final_path_; }

  /// What a signal handler must remove; empty if there is nothing.
  const std::string& temporary_path() const { return temporary_path_; }

 private:
  std::string path_;
  std::string final_path_;
  std::string temporary_path_;
  std::string buffer_;
  std::shared_ptr<Companions> companions_;
  /// Empty once it is finished.
  std::optional<File> file_;
};

}  // namespace mizmaze
