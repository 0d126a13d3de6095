#include "maze/formats/dataset_ends.hpp"

#include <vector>

#include "base/errors.hpp"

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

}  // namespace mizmaze
