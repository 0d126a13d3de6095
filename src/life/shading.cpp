#include "life/shading.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/big_numbers.hpp"
#include "draw/color.hpp"

namespace mizmaze {
namespace {

constexpr std::uint32_t kBandRows = 64;

template <typename Visit>
void for_each_cell(const NodeStore& nodes, NodeId leaf, const Visit& visit) {
  BitPlane::Word cells = 0;
  for (const BitPlane::Word plane : std::span(nodes.leaf_words(leaf), nodes.planes()))
    cells |= plane;
  for (; cells != 0; cells &= cells - 1) {
    const int x = std::countr_zero(cells) % 8;
    const int y = std::countr_zero(cells) / 8;
    visit(x, y, nodes.planes() == 1 ? std::uint8_t{1} : nodes.state_in(leaf, x, y));
  }
}

/// Never adds `length` to `from`, beside which it may be too small for a double.
double part_in_pixel(std::size_t pixel, double from, double length) {
  const double to_start = static_cast<double>(pixel) - from;
  return std::min(length, to_start + 1) - std::max(0.0, to_start);
}

}  // namespace

void DensityShading::Cover::add(const Cover& other, double weight) {
  share += other.share * weight;
  red += other.red * weight;
  green += other.green * weight;
  blue += other.blue * weight;
}

DensityShading::DensityShading(std::shared_ptr<const CellTree> tree, PlaneCamera camera,
                               std::vector<Color> colors)
    : tree_(std::move(tree)),
      camera_(std::move(camera)),
      colors_(std::move(colors)),
      band_(std::size_t{kBandRows} * camera_.pixels.width),
      full_share_(usual_top_share()) {
  fill_band(0);
}

DensityShading::Cover DensityShading::cover_of_state(std::uint8_t state) const {
  const Color color = colors_[state];
  return {1, 1.0 * color.red, 1.0 * color.green, 1.0 * color.blue};
}

const DensityShading::Cover& DensityShading::cover_of(NodeId node, int level) {
  if (const auto found = covers_.find(node); found != covers_.end()) return found->second;
  Cover cover;
  if (level == CellTree::kLeafLevel) {
    for_each_cell(tree_->nodes, node, [&](int /*x*/, int /*y*/, std::uint8_t state) {
      cover.add(cover_of_state(state), 1.0 / 64);
    });
  } else {
    for (const NodeId quarter : tree_->nodes.quarters(node)) {
      if (quarter != kNoCells) cover.add(cover_of(quarter, level - 1), 0.25);
    }
  }
  return covers_[node] = cover;
}

void DensityShading::fill_band(std::uint32_t top) {
  band_top_ = top;
  std::ranges::fill(band_, Cover{});
  const BigPosition corner = corner_of(tree_->root);
  add_far_square(tree_->root, {corner.x - camera_.origin.x, corner.y - camera_.origin.y});
}

// A double cannot place a square that is vastly larger than the picture.
void DensityShading::add_far_square(Root square, const BigPosition& from_origin) {
  constexpr double kLargestPlaced = 1 << 24;
  if (square.node == kNoCells) return;
  const auto column = [&](const BigInt& x) {
    return (x.to_double() - camera_.left) / camera_.cells_a_pixel;
  };
  const auto row = [&](const BigInt& y) {
    return (y.to_double() - camera_.top) / camera_.cells_a_pixel - band_top_;
  };
  const BigInt side = power_of_two(square.level);
  const double pixels = side.to_double() / camera_.cells_a_pixel;
  if (pixels <= kLargestPlaced || square.level == CellTree::kLeafLevel)
    return add_square(square, column(from_origin.x), row(from_origin.y), pixels);
  if (column(from_origin.x) >= camera_.pixels.width || row(from_origin.y) >= kBandRows) return;
  if (column(from_origin.x + side) <= 0 || row(from_origin.y + side) <= 0) return;
  for (std::size_t quarter = 0; quarter < 4; ++quarter) {
    add_far_square({tree_->nodes.quarters(square.node)[quarter], square.level - 1},
                   corner_of_quarter(from_origin, square.level, quarter));
  }
}

void DensityShading::add_square(Root square, double x, double y, double side) {
  if (square.node == kNoCells || x >= camera_.pixels.width || y >= kBandRows ||
      std::min(x, y) <= -side)
    return;
  if (side <= 1) return add_patch(cover_of(square.node, square.level), x, y, side);
  if (square.level == CellTree::kLeafLevel) {
    const double cell = side / tree_->nodes.leaf_side();
    return for_each_cell(tree_->nodes, square.node, [&](int dx, int dy, std::uint8_t state) {
      add_patch(cover_of_state(state), x + dx * cell, y + dy * cell, cell);
    });
  }
  const double half = side / 2;
  for (int quarter = 0; quarter < 4; ++quarter) {
    add_square({tree_->nodes.quarters(square.node)[quarter], square.level - 1},
               quarter % 2 == 1 ? x + half : x, quarter >= 2 ? y + half : y, half);
  }
}

void DensityShading::add_patch(const Cover& cover, double x, double y, double side) {
  const auto first_pixel = [](double from) {
    return static_cast<std::size_t>(std::max(from, 0.0));
  };
  const std::size_t columns = camera_.pixels.width;
  for (std::size_t row = first_pixel(y); row < kBandRows; ++row) {
    const double height = part_in_pixel(row, y, side);
    if (height <= 0) break;
    for (std::size_t column = first_pixel(x); column < columns; ++column) {
      const double width = part_in_pixel(column, x, side);
      if (width <= 0) break;
      band_[row * columns + column].add(cover, height * width);
    }
  }
}

// Nearly the highest, so that a few dense pixels do not make all others faint.
double DensityShading::usual_top_share() {
  constexpr std::uint64_t kMostPixelsSampled = 1 << 21;
  constexpr double kQuantile = 0.97;
  if (camera_.cells_a_pixel <= 1) return 1;
  const auto stride =
      static_cast<std::uint32_t>(kBandRows * (camera_.pixels.area() / kMostPixelsSampled + 1));
  std::vector<double> shares;
  for (std::uint32_t first = 0; first < stride && shares.empty(); first += kBandRows) {
    for (std::uint32_t top = first; top < camera_.pixels.height; top += stride) {
      fill_band(top);
      for (const Cover& pixel : band_) {
        if (pixel.share > 0) shares.push_back(pixel.share);
      }
    }
  }
  if (shares.empty()) return 1;
  const auto chosen =
      shares.begin() + static_cast<std::ptrdiff_t>(kQuantile * static_cast<double>(shares.size()));
  std::ranges::nth_element(shares, chosen);
  return *chosen;
}

void DensityShading::read_row(std::uint32_t y, std::span<Color> row) {
  constexpr double kFaintest = 0.2;
  // Few enough for a GIF, and for shapes to merge.
  constexpr double kShades = 48;
  if (y / kBandRows * kBandRows != band_top_) fill_band(y / kBandRows * kBandRows);
  // Close up, a pixel shows just what covers it. The boost sets in gradually, for the sake of
  // films.
  const double boost = std::clamp(std::log2(camera_.cells_a_pixel) / 2, 0.0, 1.0);
  const Cover* pixel = &band_[(y - band_top_) * row.size()];
  for (Color& color : row) {
    const auto [share, red, green, blue] = *pixel++;
    color = colors_.front();
    if (share <= 0) continue;
    const double boosted =
        kFaintest + (1 - kFaintest) * std::sqrt(std::min(share / full_share_, 1.0));
    const double strength =
        std::round(kShades * std::lerp(std::min(share, 1.0), boosted, boost)) / kShades;
    const auto channel = [](double value) { return static_cast<std::uint8_t>(std::lround(value)); };
    color = over({channel(red / share), channel(green / share), channel(blue / share),
                  channel(255 * strength)},
                 color);
  }
}

}  // namespace mizmaze
