#pragma once

#include <memory>
#include <string_view>

#include "mizmaze/context.hpp"
#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// A command and its options, as text. Running it resolves every default, and the figure carries
/// the result, which gives the same cells on every platform and in every later release.
class Recipe {
 public:
  /// Throws if there is no such command.
  explicit Recipe(std::string_view command);
  Recipe(const Recipe& other);
  Recipe(Recipe&& other) noexcept;
  Recipe& operator=(const Recipe& other);
  Recipe& operator=(Recipe&& other) noexcept;
  ~Recipe();

  /// The recipe in an output, or one saved as JSON. Options that are set afterwards override it.
  static Recipe read(const InputFile& file);

  std::string_view command() const;

  /// Takes a value as a user would type it: "true" or "false" for a flag, and a path, which is read
  /// now, for a file. A repeatable option collects its values.
  Recipe& set(std::string_view option, std::string_view value);
  Recipe& set_file(std::string_view option, InputFile file);
  /// Like `set_file` with the subject's saved form, which is made only if the command needs it.
  Recipe& set_subject(std::string_view option, std::shared_ptr<const Subject> subject);

  Figure run(const Context& context = {}) const;

 private:
  friend struct RecipeInternals;
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace mizmaze
