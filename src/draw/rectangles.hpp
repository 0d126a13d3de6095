#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <map>
#include <span>

#include "draw/scene.hpp"

namespace mizmaze {

/// Fills one row of a table with a color for each entry.
using ColorRows = std::function<void(std::uint32_t y, std::span<Color> row)>;

/// Entries of one color: columns `left` up to `right`, in rows `top` up to `bottom`.
struct Patch {
  std::uint32_t left;
  std::uint32_t top;
  std::uint32_t right;
  std::uint32_t bottom;
  Color color;
};

/// Merges the entries that are not transparent into rectangles.
void merge_rectangles(Size size, const ColorRows& read_row,
                      const std::function<void(const Patch&)>& visit);

/// Collects one path for each color. Within one path no hairline can show between neighbors.
class PathsByColor {
 public:
  static bool is_painted_before(Color a, Color b) { return order_of(a) < order_of(b); }

  Path& operator[](Color color) { return paths_[order_of(color)]; }
  void move_to(Scene& scene);

 private:
  static std::uint32_t order_of(Color color) { return std::bit_cast<std::uint32_t>(color); }

  std::map<std::uint32_t, Path> paths_;
};

}  // namespace mizmaze
