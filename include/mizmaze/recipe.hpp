#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "mizmaze/context.hpp"
#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// Takes a file of a book or a dataset. The name may have folders, as in `train/mazes-00000.npy`.
using FileHandler = std::function<void(std::string_view name, std::string_view bytes)>;

/// A command and its options, as text. Running it resolves every default, and what is made carries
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
  /// Like `read`, and also takes a dataset's folder, or a book's PDF with its recipe beside it.
  static Recipe read_path(const std::string& path);

  std::string_view command() const;
  /// If so, call `run`. A book or a dataset is made by `publish` or `publish_files`.
  bool makes_figure() const;

  /// Takes a value as a user would type it: "true" or "false" for a flag, and a path, which is read
  /// now, for a file. A repeatable option collects its values.
  Recipe& set(std::string_view option, std::string_view value);
  Recipe& set_file(std::string_view option, InputFile file);
  /// Like `set_file` with the subject's saved form, which is made only if the command needs it.
  Recipe& set_subject(std::string_view option, std::shared_ptr<const Subject> subject);

  Figure run(const Context& context = {}) const;

  /// Writes a book's PDF with its recipe beside it, or fills, resumes or mends a dataset's folder.
  /// Returns the text of the recipe's file.
  std::string publish(const std::string& path, const Context& context = {}) const;
  /// Hands over the same files one by one, on the calling thread, and writes none. A book's are
  /// named `book.pdf` and `book.recipe.json`, and its cover as the option `cover` says.
  void publish_files(const FileHandler& take, const Context& context = {}) const;

 private:
  friend struct RecipeInternals;
  struct State;

  std::unique_ptr<State> state_;
};

/// Writes `count` levels: all of them, or none. Level n has the recipe's seed followed by `/n`, and
/// `level.tmx` becomes `level-n.tmx`, unless it has a place for the number, as `level%02d.tmx` has.
/// The maps share one sheet of tiles.
void save_set(const Recipe& recipe, std::uint32_t count, const std::string& path,
              const Context& context = {});

}  // namespace mizmaze
