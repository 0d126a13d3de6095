#include <array>

#include "publish/book/book.hpp"
#include "publish/dataset/dataset.hpp"
#include "recipe/operation.hpp"

namespace mizmaze {

// In the order of help. While an operation is being declared, it must not ask for this list.
std::span<const Operation* const> operations() {
  static const std::array all{
      &maze_operation(),       &cave_operation(),      &world_operation(),   &life_operation(),
      &elementary_operation(), &snowflake_operation(), &render_operation(),  &solve_operation(),
      &tileset_operation(),    &book_operation(),      &dataset_operation(),
  };
  return all;
}

}  // namespace mizmaze
