#pragma once

#include <algorithm>
#include <array>

#include "formats/tracing/cell_places.hpp"
#include "formats/tracing/hue.hpp"
#include "formats/tracing/photo.hpp"

namespace mizmaze::tracing {

/// Red, green and blue.
using Shade = std::array<int, 3>;

/// In the channel that differs most.
int distance_between(const Shade& one, const Shade& other);

/// What is painted on a tile of floor. Its hue is gray if it has only the two main colors.
struct Accent {
  /// Less is noise.
  static constexpr double kLeastCover = 0.06;

  Hue hue = Hue::None;
  /// The share of the tile.
  double cover = 0;
  /// Whether it may be no more than the fringes that JPEG leaves between strong colors.
  bool is_faint = false;
};

/// A picture as a grid of tiles, of which most have one of two colors: those of wall and floor.
class Tiles {
 public:
  /// The kind of a tile that has neither main color. Theirs are 0 and 1.
  static constexpr std::uint8_t kOther = 2;

  /// The photo must outlive this.
  Tiles(const Photo& photo, CellPlaces lines);

  CellPlaces places;
  PixelPlane<Shade> shades;
  /// Empty if no two colors stand out.
  BytePlane kinds;
  std::array<Shade, 2> main_shades{};

  /// Tiles of a few pixels are never mixed, so any drawing might pass for them.
  bool are_large_enough_to_judge() const { return std::min(pitch_.x, pitch_.y) >= 6; }
  bool is_darker(std::uint8_t kind) const;
  /// How much of its middle has that main color.
  double share_of(Pixel tile, std::uint8_t kind) const;
  /// Whether it is nearer to that main color than to the other, and may be a shade of it.
  bool resembles(Pixel tile, std::uint8_t kind) const;
  /// Whether it has much of both main colors, as no true tile does.
  bool is_mixed(Pixel tile) const;
  /// Whether a line of yet another color runs between it and the next tile on that side.
  bool has_seam(Pixel tile, Pixel side) const;
  Accent accent_of(Pixel tile, std::uint8_t floor_kind) const;

 private:
  /// `part` goes from -0.5 to 0.5 across the tile.
  Shade shade_at(Pixel tile, Point part) const;
  template <typename Visit>
  int sample(Pixel tile, double share, const Visit& visit) const;
  bool find_main_shades();
  void sort_tiles();

  const Photo& photo_;
  Point pitch_;
  /// Between the main colors.
  int contrast_ = 0;
  /// How far a main color may vary.
  int tolerance_ = 0;
};

}  // namespace mizmaze::tracing
