#include "publish/dataset/item.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "base/bit_bytes.hpp"
#include "base/random.hpp"
#include "grid/topology.hpp"
#include "maze/ends.hpp"
#include "maze/order.hpp"
#include "publish/sha256.hpp"

namespace mizmaze {
namespace {

Maze carve_seed(const DatasetPlan& plan, Seed seed, const Context& context) {
  MazeOptions options = plan.maze;
  options.seed = seed;
  return make_maze(options, context);
}

// In each mirror image, the plane's last row or column, which leads off the grid, stays last.
void mirror_left_and_right(Size size, std::string& connections) {
  for (std::size_t row = 0; row < 2 * std::size_t{size.height}; ++row) {
    char* first = &connections[row * size.width];
    std::reverse(first, first + size.width - (row < size.height ? 0 : 1));
  }
}

void mirror_top_and_bottom(Size size, std::string& connections) {
  const std::size_t width = size.width;
  for (const std::size_t plane : {0U, 1U}) {
    char* top = &connections[plane * width * size.height];
    const std::size_t rows = size.height - 1 + plane;
    for (std::size_t y = 0; y < rows / 2; ++y)
      std::swap_ranges(top + y * width, top + (y + 1) * width, top + (rows - 1 - y) * width);
  }
}

void transpose(std::size_t side, std::string& connections) {
  char* down = connections.data();
  char* right = down + side * side;
  for (std::size_t y = 0; y < side; ++y) {
    for (std::size_t x = 0; x < side; ++x) std::swap(down[y * side + x], right[x * side + y]);
  }
}

/// The lowest, byte by byte, of the images that have the maze's own shape.
std::string lowest_image(Size size, std::string_view connections) {
  std::string image(connections);
  std::string lowest = image;
  const auto try_mirrors = [&] {
    for (int turn = 0; turn < 4; ++turn) {
      (turn % 2 == 0 ? mirror_left_and_right : mirror_top_and_bottom)(size, image);
      if (image < lowest) lowest = image;
    }
  };
  try_mirrors();
  if (size.width == size.height) {
    transpose(size.width, image);
    try_mirrors();
  }
  return lowest;
}

}  // namespace

DatasetItem carve_item(const DatasetPlan& plan, std::uint64_t index, const Context& context) {
  Seed seed = derive_seed(plan.maze.seed, Purpose::DatasetItem, index);
  if (asks_anything(plan.order)) {
    const auto make_try = [&](Seed tried) {
      DatasetItem item{index, tried, carve_seed(plan, tried, context)};
      place_item_ends(plan, item, context);
      return std::move(item.maze);
    };
    seed = find_seed_for(plan.order, seed, plan.cells(), make_try, context);
  }
  return {index, seed, carve_seed(plan, seed, context)};
}

void place_item_ends(const DatasetPlan& plan, DatasetItem& item, const Context& context) {
  if (plan.ends) {
    EndsChoice choice = *plan.ends;
    choice.seed = item.seed;
    place_ends(item.maze, choice, context);
    return;
  }
  Random random(derive_seed(item.seed, Purpose::DatasetEnds));
  const auto cells = static_cast<std::uint32_t>(plan.cells());
  const CellId start = random.below(cells);
  const CellId other = random.below(cells - 1);
  item.maze.ends() = {.start = start, .goals = {other < start ? other : other + 1}};
}

void write_connections(const Maze& maze, std::string& bytes) {
  const auto [width, height] = maze.grid().size();
  bytes.resize(2 * std::size_t{width} * height);
  char* next = bytes.data();
  for (const std::uint32_t edge : {kSouthEdge, kEastEdge}) {
    for (std::uint32_t y = 0; y < height; ++y, next += width)
      write_bits_as_bytes(maze.passages().row(2 * y + edge), width, next);
  }
}

Fingerprint fingerprint_of(const DatasetPlan& plan, std::string_view connections) {
  const Sha256 digest =
      plan.is_symmetric ? sha256(lowest_image(plan.maze.size, connections)) : sha256(connections);
  Fingerprint fingerprint{};
  std::memcpy(fingerprint.data(), digest.data(), fingerprint.size());
  return fingerprint;
}

std::size_t split_of(const DatasetPlan& plan, std::string_view connections) {
  const auto* whole = std::ranges::find(plan.shares, kSplitBuckets);
  if (whole != plan.shares.end()) return whole - plan.shares.begin();
  const Fingerprint fingerprint = fingerprint_of(plan, connections);
  std::uint64_t number = 0;
  for (const char byte : std::span(fingerprint).first(sizeof number))
    number = (number << 8) | static_cast<unsigned char>(byte);
  const std::uint64_t bucket = number % kSplitBuckets;
  if (bucket < plan.shares[0]) return 0;
  return bucket < plan.shares[0] + plan.shares[1] ? 1 : 2;
}

}  // namespace mizmaze
