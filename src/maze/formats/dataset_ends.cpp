#include "maze/formats/dataset_ends.hpp"

#include <vector>

#include "base/errors.hpp"
#include "grid/topology.hpp"

namespace mizmaze {

std::array<CellAddress, 2> read_endpoints(const NpyArray& array, std::uint64_t item, Size size) {
  const std::vector<std::uint64_t>& shape = array.shape();
  if (shape.size() != 3 || shape[0] <= item || shape[1] != 2 || shape[2] != 2) {
    throw bad_input("{}: the shape {} has no ends for maze {}; see {}", array.name(),
                    array.shape_text(), item, phrase("verify", "mizmaze dataset --verify"));
  }
  const auto coordinate = [&](std::uint64_t end, std::uint64_t axis, std::uint32_t count) {
    const double value = array.at(std::array{item, end, axis});
    if (value >= 0 && value < count) return static_cast<std::uint32_t>(value);
    throw bad_input("{}: an end of maze {} lies outside it; see {}", array.name(), item,
                    phrase("verify", "mizmaze dataset --verify"));
  };
  return {{{coordinate(0, 1, size.width), coordinate(0, 0, size.height)},
           {coordinate(1, 1, size.width), coordinate(1, 0, size.height)}}};
}

Maze cut_to_own_size(const Maze& padded, const NpyArray& sizes, std::uint64_t item) {
  const auto misfit = [&] {
    return bad_input("{} has no size that fits maze {}; see {}", sizes.name(), item,
                     phrase("verify", "mizmaze dataset --verify"));
  };
  const std::vector<std::uint64_t>& shape = sizes.shape();
  if (shape.size() != 2 || shape[0] <= item || shape[1] != 2) throw misfit();
  const auto side = [&](std::uint64_t axis, std::uint32_t most) {
    const double value = sizes.at(std::array{item, axis});
    if (value >= 1 && value <= most) return static_cast<std::uint32_t>(value);
    throw misfit();
  };
  Maze maze{Grid({side(1, padded.grid().width()), side(0, padded.grid().height())})};
  for_each_edge(maze.grid(), [&](EdgeId edge, CellId, CellId) {
    const CellPosition bit = edge_bit(maze.grid(), edge);
    maze.set_open(edge, padded.passages().get(bit.x, bit.y));
  });
  if (maze.passages().count() != padded.passages().count()) throw misfit();
  return maze;
}

}  // namespace mizmaze
