#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mizmaze/context.hpp"
#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"
#include "mizmaze/option.hpp"
#include "mizmaze/output.hpp"

namespace mizmaze {

/// Everything that a recipe can make.
std::span<const Command* const> commands();
/// Throws if there is no such command.
const Command& command_named(std::string_view name);

/// An option's value, checked and in its canonical spelling.
struct Setting {
  /// One, unless the option is repeatable.
  std::vector<std::string> texts;
  /// For a `File` option. Absent in a stored recipe if the file was too large to carry.
  std::optional<InputFile> file;
  /// In place of `file`: what reading it would give.
  std::shared_ptr<const Subject> subject;
};

using Settings = std::map<std::string, Setting, std::less<>>;

struct Destination {
  const Format* format;
  Sink* sink;
};

/// A command and its options, as text. Running it resolves every default, and the figure carries
/// the result, which gives the same cells on every platform and in every later release.
class Recipe {
 public:
  explicit Recipe(std::string_view command);
  /// The recipe in an output, or one saved as JSON. Options that are set afterwards override it.
  static Recipe read(const InputFile& file);

  const Command& command() const { return *command_; }

  /// Takes a value as a user would type it: "true" or "false" for a flag, and a path, which is read
  /// now, for a file. A repeatable option collects its values.
  Recipe& set(std::string_view option, std::string_view value);
  Recipe& set_file(std::string_view option, InputFile file);
  /// Like `set_file` with the subject's saved form, which is made only if the command needs it.
  Recipe& set_subject(std::string_view option, std::shared_ptr<const Subject> subject);
  /// Takes the arguments of a command line that are not options.
  Recipe& set_operands(std::span<const std::string> operands);

  Figure run(const Context& context = {}) const;
  /// The figure that `run` would give, around a subject that an earlier run has made.
  Figure restore(Subject made, const Context& context = {}) const;
  /// Writes to the destinations and returns nothing, if that can be done without holding the whole
  /// figure: for Eller's plain maze in txt, pbm, pgm or npy. Otherwise it writes nothing, and runs.
  std::optional<Figure> stream_or_run(std::span<const Destination> destinations,
                                      const Context& context = {}) const;

 private:
  const Option& option_named(std::string_view name) const;

  const Command* command_;
  Settings given_;
  Settings inherited_;
};

}  // namespace mizmaze
