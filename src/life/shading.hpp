#pragma once

#include <memory>
#include <span>
#include <vector>

#include <unordered_map>
#include "grid/quadtree/cell_tree.hpp"
#include "life/framing.hpp"
#include "mizmaze/color.hpp"

namespace mizmaze {

/// A picture in which a pixel may hold any number of cells. It has their mean color, the stronger
/// the denser they lie, and a single cell still shows. It is worked out a band of rows at a time.
class DensityShading {
 public:
  /// There is a color for each state.
  DensityShading(std::shared_ptr<const CellTree> tree, PlaneCamera camera,
                 std::vector<Color> colors);

  /// Quickest from the top down.
  void read_row(std::uint32_t y, std::span<Color> row);

 private:
  /// Of a square or a pixel: the share that cells cover, and that times their mean color.
  struct Cover {
    double share = 0;
    double red = 0;
    double green = 0;
    double blue = 0;

    void add(const Cover& other, double weight);
  };

  Cover cover_of_state(std::uint8_t state) const;
  const Cover& cover_of(NodeId node, int level);
  void fill_band(std::uint32_t top);
  void add_far_square(Root square, const BigPosition& from_origin);
  void add_square(Root square, double x, double y, double side);
  void add_patch(const Cover& cover, double x, double y, double side);
  double usual_top_share();

  std::shared_ptr<const CellTree> tree_;
  PlaneCamera camera_;
  std::vector<Color> colors_;
  std::unordered_map<NodeId, Cover> covers_;
  std::vector<Cover> band_;
  std::uint32_t band_top_ = 0;
  /// The share that gets the full color.
  double full_share_;
};

}  // namespace mizmaze
