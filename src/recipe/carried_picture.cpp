#include "recipe/carried_picture.hpp"

#include "formats/input/input.hpp"
#include "formats/picture/png.hpp"
#include "recipe/recipe_json.hpp"

namespace mizmaze {

InputFile read_bare_png(Arguments& arguments, const Option& option) {
  InputFile file = Input(arguments.file(option)).file();
  if (is_png(file.content)) file.content = png_without_metadata(file);
  arguments.record(option,
                   file.content.size() <= kMostCarriedBytes ? Setting{.file = file} : Setting{});
  return file;
}

}  // namespace mizmaze
