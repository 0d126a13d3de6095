#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "draw/cell_colors.hpp"
#include "figure/figure_of.hpp"

namespace mizmaze {

/// Floor and rock.
std::vector<Color> cave_state_colors(const Style& style);

/// The colors of a cave's cells. The figure must outlive this.
class CaveColors {
 public:
  CaveColors(CaveFigure figure, const Context& context);

  CaveColors(const CaveColors&) = delete;
  CaveColors& operator=(const CaveColors&) = delete;

  Color floor() const { return plain_[0]; }
  Color rock() const { return plain_[1]; }
  bool is_tinted() const { return tints_ || wash_; }

  /// Each cell's flat color.
  void read_cells(std::uint32_t y, std::span<Color> row) const;
  /// Likewise, but rock beside floor has the floor's color, which shows where a contour cuts it.
  void read_ground(std::uint32_t y, std::span<Color> row) const;

  /// They refer to this object.
  std::vector<Key> keys() const { return tints_ ? tints_->keys() : std::vector<Key>(); }

 private:
  Color floor_at(CellId cell) const {
    if (tints_) return tints_->cell(cell);
    return wash_ ? over((*wash_)[cell], floor()) : floor();
  }

  const Cave& cave_;
  Style style_;
  std::vector<Color> plain_;
  std::optional<CellColors> tints_;
  std::shared_ptr<const std::vector<Color>> wash_;
};

}  // namespace mizmaze
