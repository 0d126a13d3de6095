#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <vector>
#include "formats/pattern/placement.hpp"
#include "formats/text_input.hpp"
#include "formats/tracing/tracing.hpp"
#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

// The one way in: every file that a user brings is unpacked, decoded and recognized here.

namespace mizmaze {

class Input;

/// What to take from a file that holds more than one thing.
struct Selection {
  /// One of many mazes.
  std::optional<std::uint64_t> item;
  /// The layer of a map that holds its walls.
  std::string layer;
  /// As `--walls` names them.
  std::string walls;
  /// For a pattern: the rule that takes the place of its own, and where that is sought.
  std::optional<Rule> rule;
  RuleSearch rule_search;
};

/// What the set squares of a drawing stand for.
enum class Squares : std::uint8_t {
  Walls,
  Ink,     ///< Live cells, or the inside of a mask that a recipe carries.
  Figure,  ///< The inside of a user's mask.
};

/// A row of the table of formats that can be read. `probe` is always there, and so is `read` or
/// `trace`.
struct InputFormat {
  /// What `--input-format` calls it, with spaces between the names.
  std::string_view names;
  bool (*probe)(const Input& input) = nullptr;
  /// Whether `probe` looks for a mark without which the file cannot be in this format.
  bool has_signature = false;
  /// The subject as it stands in the file, whatever recipe is there too.
  Subject (*read)(const Input& input, const Selection& selection, const Context& context) = nullptr;
  /// Whether `Selection::item` can pick among several.
  bool holds_many = false;
  /// For a drawing, whose squares `read` may crop or scale down.
  BitPlane (*read_squares)(const Input& input, Squares squares, const Context& context) = nullptr;
  /// For a format whose cells are placed by rules of its own.
  Pattern (*read_pattern)(const Input& input, const Placement& placement,
                          const Context& context) = nullptr;
  std::optional<std::string> (*find_recipe)(const Input& input) = nullptr;
  /// For a format that tells less than its recipe: whether the file still shows that figure.
  bool (*shows)(const Input& input, const Figure& figure, const Context& context) = nullptr;
  /// For a format with a pixel for each cell: the subject with the cells that the file has now.
  /// Empty if the picture has another size.
  std::optional<Subject> (*read_edits)(const Input& input, const Subject& before,
                                       const Context& context) = nullptr;
  /// Whether it keeps a pattern's name, author and comments.
  bool keeps_notes = false;
  /// Whether `read` heeds `Selection::walls`.
  bool takes_walls = false;
  /// In place of `read`, for a picture: the subject, and where that lies in it.
  PictureReading (*trace)(const Input& input, const Selection& selection,
                          const Context& context) = nullptr;

  bool is_named(std::string_view name) const;
};

/// In the order in which they are probed. The last takes any text.
std::span<const InputFormat> input_formats();

/// Those that lie in a subject's folder. The catalog defines this.
std::vector<InputFormat> input_formats_of_subjects();

/// A file that is being read, which must outlive this.
class Input {
 public:
  /// Without a format's name, the content tells it.
  explicit Input(const InputFile& file, std::string_view format_name = {});
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input() = default;

  /// Unpacked, if it was gzipped.
  const InputFile& file() const { return unpacked_ ? *unpacked_ : given_; }
  const std::string& name() const { return given_.name; }
  std::string_view bytes() const { return file().content; }
  /// Decoded when it is first asked for.
  const TextInput& text() const;
  const InputFormat& format() const { return *format_; }
  std::optional<std::string> recipe() const;

  // These take the file as it stands. `recipe/given_file.hpp` also asks its recipe.

  Subject subject(const Selection& selection, const Context& context) const;
  /// Likewise, and if it is a picture, with its source.
  PictureReading traced(const Selection& selection, const Context& context) const;
  BitPlane squares(Squares squares, const Context& context) const;
  Pattern pattern(const Placement& placement, const Context& context) const;

 private:
  const InputFile& given_;
  std::optional<InputFile> unpacked_;
  mutable std::unique_ptr<const TextInput> text_;
  const InputFormat* format_ = nullptr;
};

/// The JSON in a file that is, or holds, its recipe. Throws if there is none.
std::string find_recipe_json(const Input& input);

inline std::string find_recipe_json(const InputFile& file) {
  return find_recipe_json(Input(file));
}

}  // namespace mizmaze
