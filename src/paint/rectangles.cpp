#include "paint/rectangles.hpp"

#include <bit>
#include <map>
#include <utility>

namespace mizmaze {
namespace {

/// Columns `left` up to `right` of one color, from row `top` down to the current one.
struct Run {
  std::uint32_t left;
  std::uint32_t right;
  std::uint32_t top;
  Color color;
};

class RectangleMerger {
 public:
  explicit RectangleMerger(const Layout& layout) : layout_(layout) {}

  void add_row(std::uint32_t y, std::span<Color> row) {
    std::vector<Run> open;
    for (const Run& run : open_) {
      const std::span<Color> below = row.subspan(run.left, run.right - run.left);
      if (std::ranges::all_of(below, [&](Color color) { return color == run.color; })) {
        std::ranges::fill(below, Color{.alpha = 0});
        open.push_back(run);
      } else {
        close(run, y);
      }
    }
    for (std::uint32_t left = 0, right = 0; left < row.size(); left = right) {
      while (right < row.size() && row[right] == row[left]) ++right;
      if (row[left].alpha != 0) open.push_back({left, right, y, row[left]});
    }
    open_ = std::move(open);
  }

  void finish(Scene& scene) {
    for (const Run& run : open_) close(run, layout_.rows.count());
    for (auto& [key, path] : paths_) {
      scene.items.emplace_back(Fill{std::move(path), std::bit_cast<Color>(key)});
    }
  }

 private:
  void close(const Run& run, std::uint32_t bottom) {
    const double x = layout_.columns.start(run.left);
    const double y = layout_.rows.start(run.top);
    paths_[std::bit_cast<std::uint32_t>(run.color)].add_rectangle(
        {x, y}, layout_.columns.start(run.right) - x, layout_.rows.start(bottom) - y);
  }

  const Layout& layout_;
  std::vector<Run> open_;
  std::map<std::uint32_t, Path> paths_;
};

}  // namespace

void add_rectangles(Scene& scene, const Layout& layout, const ColorRows& read_row) {
  RectangleMerger merger(layout);
  std::vector<Color> row(layout.columns.count());
  for (std::uint32_t y = 0; y < layout.rows.count(); ++y) {
    read_row(y, row);
    merger.add_row(y, row);
  }
  merger.finish(scene);
}

}  // namespace mizmaze
