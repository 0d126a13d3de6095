#include "recipe/common_options.hpp"

#include "formats/pattern/macrocell.hpp"
#include "formats/pattern/rle.hpp"
#include "grid/quadtree/cell_tree.hpp"
#include "recipe/recipe_json.hpp"

namespace mizmaze {

void record_cells(Arguments& arguments, const Option& option, const Pattern& pattern) {
  // No more than these have ever fitted; the test spares encoding a huge pattern in vain.
  constexpr std::uint64_t kMostCellsAByte = 64;
  constexpr std::uint64_t kMostNodeBytesAByte = 8;
  const bool may_fit = pattern.tree
                           ? pattern.tree->nodes.bytes() <= kMostNodeBytesAByte * kMostCarriedBytes
                           : pattern.population() <= kMostCellsAByte * kMostCarriedBytes;
  Setting setting;
  if (may_fit) {
    StringSink text;
    (pattern.tree ? write_macrocell_cells : write_rle_cells)(pattern, text);
    if (text.text.size() <= kMostCarriedBytes)
      setting.file = InputFile{.content = std::move(text.text)};
  }
  arguments.record(option, std::move(setting));
}

}  // namespace mizmaze
