#pragma once

#include <array>
#include <vector>

#include "maze/pictures/gray_plane.hpp"
#include "mizmaze/seed.hpp"
#include "mizmaze/tones.hpp"

namespace mizmaze {

/// How the distance between walls answers to a picture.
struct SpacingRule {
  /// The lightest parts' spacing, as a multiple of the darkest parts'.
  double contrast;
  /// How much closer walls come where the picture has fine detail.
  double for_detail;
  /// In units of the grid. Closer walls would leave no room for a pencil.
  double least;
};

/// What a picture asks of a maze at each place of its grid.
class PictureGuide {
 public:
  /// A place on one of the picture's edges.
  struct Edge {
    Point place;
    double strength;
  };

  PictureGuide(const PictureTones& tones, Size size, SpacingRule rule, Seed seed);

  Size size() const { return size_; }
  bool has(Point place) const {
    return place.x > 0 && place.y > 0 && place.x < size_.width && place.y < size_.height;
  }

  /// As `gray_at` takes it.
  Point share_of(Point place) const { return {place.x / size_.width, place.y / size_.height}; }

  /// From 0 to 1, and a little sharper than the picture.
  double darkness(Point place) const { return gray_at(darkness_, share_of(place)); }
  /// The picture's color. The tones must have had colors.
  Color color(Point place) const;
  /// From one row of cells to the next.
  double spacing(Point place) const { return gray_at(spacing_, share_of(place)); }
  double least_spacing() const { return least_spacing_; }
  double most_spacing() const { return most_spacing_; }
  /// The way in which the picture's contours run, or its opposite, with a length of 1.
  Point grain(Point place) const;
  /// How sharply the darkness changes, from 0 to about 1.
  double edge_strength(Point place) const { return gray_at(slope_, share_of(place)); }
  /// The strongest first.
  std::vector<Edge> edges(double least_strength) const;

 private:
  /// A length on the grid, in the planes' pixels.
  double pixels(double length) const { return length * darkness_.width / size_.width; }

  void find_grain(Seed seed);
  void find_spacing(SpacingRule rule);

  Size size_;
  GrayPlane darkness_;
  GrayPlane slope_;
  /// The slope's direction with its angle doubled, so that opposite slopes add up.
  std::array<GrayPlane, 2> doubled_;
  GrayPlane spacing_;
  double least_spacing_ = 1;
  double most_spacing_ = 1;
  std::array<GrayPlane, 3> colors_;
};

}  // namespace mizmaze
