#include "recipe/common_options.hpp"

#include "formats/pattern/rle.hpp"
#include "recipe/recipe_json.hpp"

namespace mizmaze {

void record_cells(Arguments& arguments, const Option& option, const Pattern& pattern) {
  // No more cells than this have ever fitted; the test spares encoding a huge grid in vain.
  constexpr std::uint64_t kMostCellsABytes = 64;
  Setting setting;
  if (pattern.cells.population() <= kMostCellsABytes * kMostCarriedBytes) {
    StringSink rle;
    write_rle_cells(pattern, rle);
    if (rle.text.size() <= kMostCarriedBytes)
      setting.file = InputFile{.content = std::move(rle.text)};
  }
  arguments.record(option, std::move(setting));
}

}  // namespace mizmaze
