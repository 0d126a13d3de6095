#include "maze/options/tileset_option.hpp"

#include <memory>

#include "formats/picture/png.hpp"
#include "maze/tilesets/sheet.hpp"
#include "recipe/carried_picture.hpp"

namespace mizmaze {

void read_tileset(Arguments& arguments, Style& style) {
  if (!arguments.has(kTileset)) return;
  if (arguments.is_file(kTileset)) {
    const InputFile file = read_bare_png(arguments, kTileset);
    style.tileset_image = std::make_shared<Image>(read_png(file));
    check_sheet_size(style.tileset_image->size, file.name);
  } else {
    style.tileset = arguments.text(kTileset);
  }
  check_tiles(style);
}

}  // namespace mizmaze
