#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "draw/polyline.hpp"
#include "mizmaze/figure.hpp"

namespace mizmaze {

/// What one pen draws, or one setting of a laser burns, in this order.
struct ToolLayer {
  std::string name;
  Color color;
  Polylines lines;
  /// Lines that are drawn round, as if they had this width.
  Polylines thick_lines;
  double thickness = 0;
};

/// The material is each square whose state is 1.
struct LiveSquares {};

/// The material is what an odd number of these closed lines enclose.
struct Rings {
  Polylines lines;
  /// Whether it is cut off at the sides of the rows, and gets a plate of their shape.
  bool fills_a_rectangle = false;
};

/// The material lies along lines, as thick as the style says.
struct ThinWalls {
  Polylines lines;
  /// Round all of the cells.
  Polylines rim;
  /// Of the narrowest corridors.
  double corridor_width = 1;
  bool meet_at_right_angles = false;
};

using Material = std::variant<LiveSquares, Rings, ThinWalls>;

/// A figure for plotters, lasers and 3D printers, in units of one cell. The figure must outlive it.
class Outlines {
 public:
  explicit Outlines(const Figure& figure) : whole_(figure) {}
  Outlines(const Outlines&) = delete;
  Outlines& operator=(const Outlines&) = delete;
  virtual ~Outlines() = default;

  /// Throws, in the name of `purpose`, if there are none or too many.
  virtual void check(std::string_view purpose) const;
  /// Throws likewise if it cannot be made of one flat piece.
  virtual Material material(std::string_view /*purpose*/, const Context& /*context*/) const {
    return LiveSquares{};
  }
  /// Empty if a pen draws the edge of the material.
  virtual std::vector<ToolLayer> pen_layers(const Context& /*context*/) const { return {}; }
  /// The solution, which the style shows.
  virtual Polylines route(const Context& /*context*/) const { return {}; }

 private:
  const Figure& whole_;
};

}  // namespace mizmaze
