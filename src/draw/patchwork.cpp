#include "draw/patchwork.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "draw/color.hpp"

namespace mizmaze {
namespace {

/// Where two shapes merely touch, a viewer that smooths their edges lets the ground show between
/// them. So each rectangle reaches under those of its neighbors that are painted after it.
class Shingles {
 public:
  Shingles(const Patchwork& patchwork, Color ground)
      : patchwork_(patchwork),
        size_{static_cast<std::uint32_t>(patchwork.columns.size() - 1),
              static_cast<std::uint32_t>(patchwork.rows.size() - 1)},
        colors_(size_.area()) {
    for (std::uint32_t y = 0; y < size_.height; ++y) {
      patchwork.read_row(y, row(y));
      std::ranges::replace(row(y), ground, kTransparent);
    }
  }

  void add_to(Scene& scene) {
    merge_rectangles(
        size_,
        [&](std::uint32_t y, std::span<Color> out) { std::ranges::copy(row(y), out.begin()); },
        [&](const Patch& patch) { add(patch); });
    paths_.move_to(scene);
  }

 private:
  /// In pixels.
  struct Box {
    std::uint32_t left;
    std::uint32_t top;
    std::uint32_t right;
    std::uint32_t bottom;
  };

  /// How far a neighbor may reach into this column or row.
  static std::uint32_t reach(const std::vector<std::uint32_t>& starts, std::uint32_t index) {
    return std::max(1U, (starts[index + 1] - starts[index]) / 2);
  }

  std::span<Color> row(std::uint32_t y) {
    return std::span(colors_).subspan(std::size_t{y} * size_.width, size_.width);
  }

  /// Whether the entry would hide `color` if that lay under it. Those past the edges do not.
  bool hides(std::uint32_t x, std::uint32_t y, Color color) {
    if (x >= size_.width || y >= size_.height) return false;
    return row(y)[x].alpha == 255 && PathsByColor::is_painted_before(color, row(y)[x]);
  }

  void fill(Color color, const Box& box) {
    const Point corner{static_cast<double>(box.left), static_cast<double>(box.top)};
    paths_[color].add_rectangle(corner, box.right - box.left, box.bottom - box.top);
  }

  /// Calls `visit(from, to)` for each stretch from `begin` up to `end` in which `test` holds.
  static void for_each_stretch(std::uint32_t begin, std::uint32_t end, auto test, auto visit) {
    for (std::uint32_t from = begin, to = begin; from < end; from = ++to) {
      while (to < end && test(to)) ++to;
      if (to > from) visit(from, to);
    }
  }

  Box box_of(const Patch& patch) const {
    return {patchwork_.columns[patch.left], patchwork_.rows[patch.top],
            patchwork_.columns[patch.right], patchwork_.rows[patch.bottom]};
  }

  /// Reaches into column `x`, beside the patch: with the whole body if that is hidden all along,
  /// and otherwise with flaps.
  void reach_sideways(const Patch& patch, std::uint32_t x, Box& body) {
    const auto is_hidden = [&](std::uint32_t y) { return hides(x, y, patch.color); };
    for_each_stretch(patch.top, patch.bottom, is_hidden, [&](auto from, auto to) {
      Box flap = box_of({patch.left, from, patch.right, to, patch.color});
      const bool is_whole = from == patch.top && to == patch.bottom;
      Box& grown = is_whole ? body : flap;
      if (x == patch.right) {
        grown.right += reach(patchwork_.columns, x);
      } else {
        grown.left -= reach(patchwork_.columns, x);
      }
      if (!is_whole) fill(patch.color, flap);
    });
  }

  /// Likewise into row `y`, above or below, and round the corners, where four shapes may meet.
  void reach_up_or_down(const Patch& patch, std::uint32_t y, Box& body) {
    const std::uint32_t edge = y == patch.bottom ? y - 1 : y + 1;
    const auto is_hidden = [&](std::uint32_t x) { return hides(x, y, patch.color); };
    const auto corner_reach = [&](std::uint32_t x) {
      return is_hidden(x) && hides(x, edge, patch.color) ? reach(patchwork_.columns, x) : 0;
    };
    for_each_stretch(patch.left, patch.right, is_hidden, [&](auto from, auto to) {
      Box flap = box_of({from, edge, to, edge + 1, patch.color});
      flap.left -= corner_reach(from - 1);
      flap.right += corner_reach(to);
      const bool is_whole = flap.left == body.left && flap.right == body.right;
      Box& grown = is_whole ? body : flap;
      if (y == patch.bottom) {
        grown.bottom += reach(patchwork_.rows, y);
      } else {
        grown.top -= reach(patchwork_.rows, y);
      }
      if (!is_whole) fill(patch.color, flap);
    });
  }

  void add(const Patch& patch) {
    Box body = box_of(patch);
    for (const std::uint32_t x : {patch.left - 1, patch.right}) reach_sideways(patch, x, body);
    for (const std::uint32_t y : {patch.top - 1, patch.bottom}) reach_up_or_down(patch, y, body);
    fill(patch.color, body);
  }

  const Patchwork& patchwork_;
  Size size_;
  std::vector<Color> colors_;
  PathsByColor paths_;
};

/// Whole colors are stored even where pixels have three bytes: the next pixel covers the fourth.
template <std::size_t kBytes>
void stretch(std::span<const Color> colors, std::span<const std::uint32_t> starts,
             std::span<std::uint8_t> pixels) {
  const std::size_t last = starts.back() - 1;
  for (std::size_t column = 0; column < colors.size(); ++column) {
    const std::size_t end = std::min<std::size_t>(starts[column + 1], last);
    for (std::size_t x = starts[column]; x < end; ++x) {
      std::memcpy(&pixels[x * kBytes], &colors[column], sizeof(Color));
    }
  }
  std::memcpy(&pixels[last * kBytes], &colors.back(), kBytes);
}

}  // namespace

Raster patchwork_raster(Patchwork patchwork) {
  Raster raster{patchwork.pixels(), patchwork.is_opaque() ? PixelFormat::Rgb : PixelFormat::Rgba};
  std::vector<Color> colors(patchwork.columns.size() - 1);
  raster.draw_rows = [patchwork = std::move(patchwork), colors = std::move(colors)](
                         std::uint32_t y, std::span<std::uint8_t> pixels) mutable {
    const auto next = std::ranges::upper_bound(patchwork.rows, y);
    patchwork.read_row(static_cast<std::uint32_t>(next - patchwork.rows.begin() - 1), colors);
    (patchwork.is_opaque() ? stretch<3> : stretch<4>)(colors, patchwork.columns, pixels);
    return *next - y;
  };
  return raster;
}

Scene patchwork_scene(const Patchwork& patchwork) {
  Scene scene{patchwork.pixels(), patchwork.is_opaque() ? patchwork.background : kTransparent};
  Shingles(patchwork, scene.background).add_to(scene);
  return scene;
}

}  // namespace mizmaze
