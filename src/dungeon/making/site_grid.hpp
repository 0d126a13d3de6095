#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "grid/squares.hpp"
#include "mizmaze/dungeon.hpp"

// A dungeon is planned on the cells of a maze, which are called sites here. A site is as wide as a
// corridor, and a line of single squares runs between each two rows or columns of them.

namespace mizmaze {

using SiteId = std::uint32_t;
using RoomId = std::uint32_t;

inline constexpr RoomId kNoRoom = std::numeric_limits<RoomId>::max();

/// A way from one site to the next.
struct SiteSide {
  SiteId site = 0;
  Side side = North;
};

class SiteGrid {
 public:
  SiteGrid(Size squares, std::uint32_t corridor_width)
      : pitch_(corridor_width + 1),
        size_{(squares.width - 1) / pitch_, (squares.height - 1) / pitch_},
        origin_{1 + (squares.width - 1) % pitch_ / 2, 1 + (squares.height - 1) % pitch_ / 2},
        stride_(size_.width + 1),
        room_(std::size_t{stride_} * (size_.height + 2), kOffMap),
        open_(room_.size()) {
    for_each_square({{}, size_}, [&](Position place) { room_[at(place)] = kNoRoom; });
  }

  Size size() const { return size_; }
  /// In squares, from one site to the next.
  std::uint32_t pitch() const { return pitch_; }
  /// One more than the highest id. A border of ids that are off the map spares all checks of
  /// bounds.
  SiteId id_count() const { return static_cast<SiteId>(room_.size()); }

  SiteId at(Position place) const { return static_cast<SiteId>((place.y + 1) * stride_ + place.x); }
  Position place_of(SiteId site) const { return {site % stride_, site / stride_ - 1}; }
  SiteId beside(SiteId site, unsigned side) const {
    const std::array<SiteId, 4> neighbors{site - stride_, site + 1, site + stride_, site - 1};
    return neighbors[side];
  }

  /// Whether a corridor may run there.
  bool is_free(SiteId site) const { return room_[site] == kNoRoom; }
  bool is_in_room(SiteId site) const { return room_[site] < kOffMap; }
  RoomId room_of(SiteId site) const { return room_[site]; }
  void set_room(SiteId site, RoomId room) { room_[site] = room; }

  bool is_open(SiteId site, unsigned side) const { return ((open_[site] >> side) & 1) != 0; }
  bool is_dug(SiteId site) const { return open_[site] != 0; }
  void open(SiteId site, unsigned side) {
    open_[site] |= static_cast<std::uint8_t>(1U << side);
    open_[beside(site, side)] |= static_cast<std::uint8_t>(1U << opposite_side(side));
  }

  /// Those that a rectangle of sites covers, with the lines between them.
  Bounds squares_of(Bounds places) const {
    return {{origin_.x + places.corner.x * pitch_, origin_.y + places.corner.y * pitch_},
            {places.size.width * pitch_ - 1, places.size.height * pitch_ - 1}};
  }
  Bounds squares_of(SiteId site) const { return squares_of({place_of(site), {1, 1}}); }
  /// The piece of the line that parts two sites.
  Bounds squares_of(SiteSide way) const {
    Bounds squares = squares_of(way.site);
    const bool is_upright = way.side == East || way.side == West;
    (is_upright ? squares.size.width : squares.size.height) = 1;
    (is_upright ? squares.corner.x : squares.corner.y) +=
        way.side == East || way.side == South ? std::int64_t{pitch_} - 1 : -1;
    return squares;
  }

 private:
  static constexpr RoomId kOffMap = kNoRoom - 1;

  std::uint32_t pitch_;
  Size size_;
  Position origin_;
  std::uint32_t stride_;
  std::vector<RoomId> room_;
  /// A bit for each side.
  std::vector<std::uint8_t> open_;
};

struct PlannedRoom {
  /// In sites.
  Bounds places;
  RoomShape shape = RoomShape::Rectangle;
  /// By side, the site of the room from which a corridor may leave.
  std::array<SiteId, 4> ports{};

  Position middle() const {
    return {places.corner.x + places.size.width / 2, places.corner.y + places.size.height / 2};
  }
};

}  // namespace mizmaze
