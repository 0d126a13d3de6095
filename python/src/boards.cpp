// Many boards of one automaton, run in one call.

#include <nanobind/stl/string.h>

#include <algorithm>
#include <cstring>

#include "base/big_numbers.hpp"
#include "base/bit_bytes.hpp"
#include "base/work.hpp"
#include "bindings.hpp"
#include "life/life_run.hpp"

namespace mizmaze::python {
namespace {

using Boards = nb::ndarray<const std::uint8_t, nb::ndim<3>, nb::c_contig, nb::device::cpu>;

Cells cells_of_board(const std::uint8_t* states, Size size, unsigned state_count) {
  Cells cells(size, state_count);
  for (std::uint32_t y = 0; y < size.height; ++y, states += size.width) {
    for (std::uint32_t x = 0; x < size.width; x += 8) {
      std::uint64_t bytes = 0;
      std::memcpy(&bytes, states + x, std::min<std::size_t>(size.width - x, sizeof bytes));
      for (BitPlane& plane : cells.planes()) {
        plane.row(y)[x / BitPlane::kWordBits] |= gather_from_bytes(bytes)
                                                 << (x % BitPlane::kWordBits);
        bytes >>= 1;
      }
    }
  }
  return cells;
}

/// `model` has the rule, the wrap and the generation of all boards, whose states must fit it.
nb::object advance_boards(const SharedSubject& model, const Boards& boards,
                          const std::string& steps, unsigned threads) {
  const auto& like = std::get<Pattern>(*model.subject);
  const Size size{static_cast<std::uint32_t>(boards.shape(2)),
                  static_cast<std::uint32_t>(boards.shape(1))};
  const auto area = static_cast<std::size_t>(size.area());
  const LifeRun run{.steps = parse_big(steps).value()};
  std::vector<std::uint8_t> later(boards.size());
  run_released(threads, [&](const Context& context) {
    // Only the calling thread may poll.
    const Context caller{.threads = boards.shape(0) == 1 ? threads : 1, .poll = context.poll};
    const Context helper{.threads = 1};
    parallel_for(context, "running", boards.shape(0), [&](std::size_t board, unsigned worker) {
      const Pattern end =
          run({.cells = cells_of_board(boards.data() + board * area, size, like.rule.states),
               .rule = like.rule,
               .wrap = like.wrap,
               .generation = like.generation},
              worker == 0 ? caller : helper);
      for (std::uint32_t y = 0; y < size.height; ++y)
        end.cells.read_row(y, {&later[board * area + std::size_t{y} * size.width], size.width});
    });
  });
  return to_array(std::move(later), {boards.shape(0), size.height, size.width});
}

}  // namespace

void bind_boards(nb::module_& module) {
  module.def("advance_boards", advance_boards);
}

}  // namespace mizmaze::python
