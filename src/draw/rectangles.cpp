#include "draw/rectangles.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "draw/color.hpp"

namespace mizmaze {

void merge_rectangles(Size size, const ColorRows& read_row,
                      const std::function<void(const Patch&)>& visit) {
  std::vector<Color> row(size.width);
  // The patches that reach down to the current row.
  std::vector<Patch> open;
  for (std::uint32_t y = 0; y < size.height; ++y) {
    read_row(y, row);
    for (const Patch& patch : std::exchange(open, {})) {
      const std::span<Color> below = std::span(row).subspan(patch.left, patch.right - patch.left);
      if (std::ranges::all_of(below, [&](Color color) { return color == patch.color; })) {
        std::ranges::fill(below, kTransparent);
        ++open.emplace_back(patch).bottom;
      } else {
        visit(patch);
      }
    }
    for (std::uint32_t left = 0, right = 0; left < size.width; left = right) {
      while (right < size.width && row[right] == row[left]) ++right;
      if (row[left].alpha != 0) open.push_back({left, y, right, y + 1, row[left]});
    }
  }
  std::ranges::for_each(open, visit);
}

void PathsByColor::move_to(Scene& scene) {
  for (auto& [order, path] : std::exchange(paths_, {})) {
    scene.items.emplace_back(Fill{std::move(path), std::bit_cast<Color>(order)});
  }
}

}  // namespace mizmaze
