#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/data/json_writer.hpp"
#include "formats/input/input.hpp"
#include "formats/print/pdf_recipe.hpp"
#include "grid/names.hpp"
#include "grid/shapes.hpp"
#include "maze/algorithms.hpp"
#include "publish/book/options.hpp"
#include "publish/settings.hpp"
#include "recipe/recipe_json.hpp"
#include "recipe/values.hpp"

namespace mizmaze {
namespace {

std::string command_for(const MazeOptions& maze) {
  const EndsChoice& ends = maze.ends.value();
  return fmt::format(
      "maze --grid {} --size {}{} --algorithm {} --seed {} --ends {},{}:{},{}",
      name_of(maze.grid, kGridNames),
      maze.grid == GridKind::Polar ? std::to_string(maze.size.width) : size_text(maze.size),
      maze.shape ? fmt::format(" --shape {}", name_of(*maze.shape, kShapeNames)) : "",
      name_of(maze.algorithm, kAlgorithmNames), maze.seed, ends.start.x, ends.start.y, ends.goal.x,
      ends.goal.y);
}

std::string contents_json(std::string_view recipe, const BookContents& contents) {
  StringSink sink;
  JsonWriter json(sink);
  json.key("recipe").raw(recipe);
  json.key("pages").number(contents.pages);
  json.key("puzzles").open('[');
  for (const auto& [maze, difficulty, page, answer_page] : contents.puzzles) {
    json.raw(fmt::format(
        "\n    {{\"page\": {}, \"answer_page\": {}, \"difficulty\": {}, \"command\": \"{}\"}}",
        page, answer_page == 0 ? "null" : std::to_string(answer_page), number_text(difficulty),
        command_for(maze)));
  }
  json.close(']');
  json.finish();
  return std::move(sink.text);
}

}  // namespace

BookRecipe BookRecipe::read(const InputFile& file) {
  if (is_pdf(file.content))
    throw bad_input("{} is a PDF; give the .recipe.json that lies beside it", file.name);
  BookRecipe recipe;
  recipe.inherited_ = read_recipe_json(find_recipe_json(file), file.name, &book_command()).settings;
  return recipe;
}

BookRecipe& BookRecipe::set(std::string_view option, std::string_view value) {
  set_text(book_command(), given_, option, value);
  return *this;
}

std::string BookRecipe::write(Sink& sink, const Context& context) const {
  Arguments arguments(book_command(), given_, inherited_, context);
  const BookOptions options = read_book_options(arguments);
  const std::string recipe = arguments.finish();
  std::string json = contents_json(recipe, write_book(options, sink, context));
  sink.write_beside(".recipe.json", json);
  return json;
}

}  // namespace mizmaze
