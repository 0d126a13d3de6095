#include "recipe/file_subject.hpp"

#include <limits>
#include <utility>

#include "base/errors.hpp"
#include "base/work.hpp"
#include "formats/embedded_recipe.hpp"
#include "formats/picture/png.hpp"
#include "formats/read_subject.hpp"
#include "mizmaze/output.hpp"
#include "mizmaze/recipe.hpp"
#include "paint/state_rows.hpp"
#include "recipe/recipe_json.hpp"

namespace mizmaze {
namespace {

constexpr Option kFrom{
    .name = "from",
    .type = OptionType::File,
    .placeholder = "FILE",
    .help = "The file to read; the same as the FILE argument.",
};
constexpr Option kItem{
    .name = "item",
    .type = OptionType::Integer,
    .placeholder = "N",
    .max = std::numeric_limits<std::int64_t>::max(),
    .help = "Which maze to read from a file of many, such as a dataset's; they count from 0.",
    .applies = "to files",
};

/// The saved form takes at least a byte for each of these.
std::uint64_t saved_entries(const Subject& subject) {
  if (const auto* maze = std::get_if<Maze>(&subject)) return maze->grid().cell_count();
  const auto* pattern = std::get_if<Pattern>(&subject);
  if (pattern != nullptr && !pattern->scattered.empty()) return pattern->scattered.size();
  return StateRows(subject).size().area();
}

void record_subject(Arguments& arguments, const Subject& subject) {
  Setting setting;
  if (saved_entries(subject) <= kMostCarriedBytes) {
    std::string saved = encode(Figure(subject), "json");
    if (saved.size() <= kMostCarriedBytes) setting.file = InputFile{.content = std::move(saved)};
  }
  arguments.record(kFrom, std::move(setting));
}

/// Our colorings and tilesets do not keep to dark walls, so a picture of ours is made again. If its
/// recipe lacks an input that was too large to carry, a PNG still has its pixels.
Subject read_own_picture(const InputFile& file, const Context& context) {
  try {
    return Recipe::read(file).run({context.threads, context.poll}).subject();
  } catch (const Error& error) {
    if (error.fault() != Fault::BadInput || !is_png(file.content)) throw;
    remark(context, "the picture's recipe cannot be run, so its dark pixels are read as walls");
    return read_subject(file, context);
  }
}

Subject read_given(Arguments& arguments) {
  if (const Subject* given = arguments.subject(kFrom)) return *given;
  const InputFile& file = arguments.file(kFrom);
  // What a recipe carries is saved JSON; a picture in there could only be a trap.
  if (arguments.is_given(kFrom) && !arguments.has(kItem) && is_picture_with_recipe(file))
    return read_own_picture(file, arguments.context());
  const auto item = arguments.optional_integer<std::uint64_t>(kItem);
  arguments.omit(kItem);
  return read_subject(file, arguments.context(), item);
}

}  // namespace

std::vector<const Option*> file_subject_options() {
  return {&kFrom, &kItem};
}

Subject read_file_subject(Arguments& arguments) {
  if (!arguments.has(kFrom))
    throw bad_input("a FILE to read is missing; give its name, or - for standard input");
  Subject subject = read_given(arguments);
  record_subject(arguments, subject);
  return subject;
}

}  // namespace mizmaze
