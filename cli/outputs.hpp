#pragma once

#include <memory>
#include <vector>

#include <span>
#include "base/output_file.hpp"
#include "command_line.hpp"
#include "mizmaze/figure.hpp"
#include "mizmaze/output.hpp"
#include "recipe/recipe.hpp"

namespace mizmaze::cli {

/// Opens a file whose temporary name is removed if Ctrl-C or the like ends the program.
std::unique_ptr<OutputFile> open_interruptible(const std::string& path);

/// All that a command line writes to. They are opened before the work, so that a bad path shows at
/// once, and get their names only when every one is whole.
class Outputs {
 public:
  explicit Outputs(const CommandLine& line);

  bool includes_terminal() const { return includes_terminal_; }
  void write(const Figure& figure, Context context);
  /// For writing to them without `write`; none if one is the terminal, or two are devices.
  std::vector<Destination> destinations() const;
  /// Colored text on the terminal counts as `ansi`.
  std::vector<std::string_view> format_names() const;
  /// Before anything is made: throws if an output would replace an input, edits or another output.
  void check_destroy_nothing(std::span<const InputPath> inputs, const Context& context) const;

  /// Throws, and leaves all as it was, if one would replace an input with a loss.
  void commit(std::span<const InputPath> inputs, const Context& context);

 private:
  struct Output {
    /// Null if none was asked for: text, which is colored on a terminal.
    const Format* format;
    std::unique_ptr<OutputFile> file;
  };

  void add(const std::string& path, const Format* format);
  void check_terminal_is_free() const;

  /// A file for each frame.
  struct Series {
    const Format* format;
    std::string path;
  };

  std::vector<Output> outputs_;
  std::vector<Series> series_;
  bool includes_terminal_ = false;
};

}  // namespace mizmaze::cli
