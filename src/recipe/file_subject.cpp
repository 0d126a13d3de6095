#include "recipe/file_subject.hpp"

#include <limits>
#include <utility>

#include "base/errors.hpp"
#include "base/file_exists.hpp"
#include "base/work.hpp"
#include "formats/embedded_recipe.hpp"
#include "formats/maze/maze_array.hpp"
#include "formats/picture/png.hpp"
#include "formats/read_subject.hpp"
#include "formats/tiled/edited_map.hpp"
#include "maze/ends.hpp"
#include "mizmaze/output.hpp"
#include "mizmaze/recipe.hpp"
#include "paint/state_rows.hpp"
#include "recipe/recipe.hpp"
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
    const Figure figure = Recipe::read(file).run({context.threads, context.poll});
    return with_edits_in_tiled(figure, file, context);
  } catch (const Error& error) {
    if (error.fault() != Fault::BadInput || !is_png(file.content)) throw;
    remark(context, "the picture's recipe cannot be run, so its dark pixels are read as walls");
    return read_subject(file, context);
  }
}

/// A dataset keeps the ends of `mazes-N.npy` in `endpoints-N.npy`.
void add_dataset_ends(Maze& maze, const std::string& path, std::uint64_t item) {
  constexpr std::string_view kMazes = "mazes-";
  const std::size_t name = path.rfind('/') + 1;
  if (path.compare(name, kMazes.size(), kMazes) != 0 || !path.ends_with(".npy")) return;
  const std::string beside = std::string(path).replace(name, kMazes.size(), "endpoints-");
  if (!file_exists(beside)) return;
  const InputFile file = InputFile::read(beside);
  const auto [start, goal] = read_endpoints(NpyArray(file), item, maze.grid().size());
  place_ends(maze, {EndsRule::Cells, start, goal});
}

/// A map that is written again must still fit the game that loads it.
void preset_map_options(Arguments& arguments) {
  const Command& render = command_named("render");
  const std::optional<Settings> saved = read_file_settings(arguments);
  if (!saved || arguments.has(*render.find("width"))) return;
  for (const std::string_view name : {"cell", "layer"}) {
    if (const auto found = saved->find(name); found != saved->end())
      arguments.preset(*render.find(name), found->second.texts.front());
  }
}

Subject read_given(Arguments& arguments) {
  if (const Subject* given = arguments.subject(kFrom)) return *given;
  const InputFile& file = arguments.file(kFrom);
  // What a recipe carries is saved JSON; a picture in there could only be a trap.
  if (arguments.is_given(kFrom) && !arguments.has(kItem) && is_picture_with_recipe(file)) {
    if (is_tiled_map(file)) preset_map_options(arguments);
    return read_own_picture(file, arguments.context());
  }
  const auto item = arguments.optional_integer<std::uint64_t>(kItem);
  arguments.omit(kItem);
  Subject subject = read_subject(file, arguments.context(), item);
  if (auto* maze = std::get_if<Maze>(&subject);
      maze != nullptr && !maze->ends().start && arguments.is_given(kFrom) && is_npy(file.content))
    add_dataset_ends(*maze, file.name, item.value_or(0));
  return subject;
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

std::optional<Settings> read_file_settings(Arguments& arguments) {
  const InputFile* file = arguments.peek_file(kFrom);
  if (file == nullptr || !arguments.is_given(kFrom)) return Settings();
  std::string json;
  try {
    json = find_recipe_json(*file);
    return read_recipe_json(json, file->name).settings;
  } catch (const Error&) {
    // The cells have been read, and are no worse for a recipe that is missing or of no use.
    return json.empty() ? std::nullopt : std::optional(Settings());
  }
}

}  // namespace mizmaze
