#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "draw/polyline.hpp"
#include "draw/space.hpp"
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
  /// If it is ornaments, which must survive being cut out and hung up: how many of the lines each
  /// has, in turn.
  std::vector<std::size_t> ornaments;
};

/// The material lies along lines, as thick as the style says.
struct ThinWalls {
  Polylines lines;
  /// Round all of the cells.
  Polylines rim;
  /// Of the narrowest corridors.
  double corridor_width = 1;
  bool meet_at_right_angles = false;
  /// With `PhysicalOptions::ball`: where it starts, and where it drops out.
  std::optional<std::array<Point, 2>> ball_ends;
};

using Material = std::variant<LiveSquares, Rings, ThinWalls>;

/// Thin walls on floors that lie above each other.
struct Building {
  struct Storey {
    ThinWalls walls;
    /// Where stairs lead to the next.
    std::vector<Point> stairs;
  };

  /// From the ground up, each with its top left corner at 0, 0.
  std::vector<Storey> storeys;
  /// By cell. Each storey has equally many.
  std::vector<Point> centers;
};

/// In millimeters: one line of the usual nozzle.
inline constexpr double kThinnestPrintedWall = 0.4;
void check_wall_can_be_printed(double wall);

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
  /// A closed surface in millimeters, for what is not raised from a flat outline; otherwise empty.
  virtual std::vector<SpaceTriangle> own_mesh(const Context& /*context*/) const { return {}; }
  /// Empty unless it has thin walls. Throws likewise if they do not stand on flat floors.
  virtual Building building(std::string_view /*purpose*/) const { return {}; }
  /// Empty if a pen draws the edge of the material.
  virtual std::vector<ToolLayer> pen_layers(const Context& /*context*/) const { return {}; }
  /// The solution, which the style shows.
  virtual Polylines route(const Context& /*context*/) const { return {}; }

 private:
  const Figure& whole_;
};

}  // namespace mizmaze
