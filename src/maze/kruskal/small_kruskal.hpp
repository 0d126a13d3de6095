#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "mizmaze/geometry.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

struct SmallKruskalScratch;

/// Carves Kruskal's maze on one small rectangle after another, and keeps its memory between them.
class SmallKruskal {
 public:
  static constexpr std::uint32_t kMostCells = 2048;

  static bool takes(Size size) {
    return size.width > 1 && size.height > 1 && size.area() <= kMostCells;
  }

  SmallKruskal();
  SmallKruskal(const SmallKruskal&) = delete;
  SmallKruskal& operator=(const SmallKruskal&) = delete;
  ~SmallKruskal();

  /// Fills two bytes a cell: for all cells whether they are joined downward, and then rightward.
  void carve(Size size, Seed seed, std::span<char> connections);

 private:
  std::unique_ptr<SmallKruskalScratch> scratch_;
};

}  // namespace mizmaze
