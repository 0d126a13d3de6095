#include <vector>

#include "catalog/render_operation.hpp"
#include "catalog/subjects.hpp"
#include "maze/maze_operations.hpp"
#include "publish/book/book.hpp"
#include "publish/dataset/dataset.hpp"
#include "world/world_operation.hpp"

namespace mizmaze {

// While an operation is being declared, it must not ask for this list.
std::span<const Operation* const> operations() {
  static const std::vector<const Operation*> all = [] {
    std::vector<const Operation*> list;
    for_each_subject([&](const auto& subject) {
      list.insert(list.end(), subject.operations.begin(), subject.operations.end());
    });
    // These make no subject of their own.
    list.insert(list.end(), {&world_operation(), &render_operation(), &solve_operation(),
                             &tileset_operation(), &book_operation(), &dataset_operation()});
    return list;
  }();
  return all;
}

}  // namespace mizmaze
