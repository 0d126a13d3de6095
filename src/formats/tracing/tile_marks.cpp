// Solvers paint the tiles that they have visited, and draw their path. A mark is what stands out
// from that: a tile of a rare color, a dot by itself, or a bulge at the end of a line.

#include "formats/tracing/tile_marks.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "formats/tracing/pieces.hpp"
#include "formats/tracing/quantile.hpp"

namespace mizmaze::tracing {
namespace {

constexpr double kFilledCover = 0.93;

class MarkFinder {
 public:
  MarkFinder(const Tiles& tiles, const TileBoard& board)
      : tiles_(tiles),
        wall_kind_(board.wall_kind),
        corner_{board.box.left, board.box.top},
        hues_(board.box.width(), board.box.height()),
        covers_(hues_.width, hues_.height) {
    for_each_pixel(hues_.box(), [&](Pixel tile) {
      if (tiles.kinds[tile + corner_] == board.wall_kind) return;
      const Accent accent = tiles.accent_of(tile + corner_, 1 - board.wall_kind);
      if (is_painted(tile)) ++painted_[coarse(shade_of(tile))];
      hues_[tile] = static_cast<std::uint8_t>(accent.hue);
      covers_[tile] = accent.cover;
    });
  }

  TileMarks find() && {
    const Pieces patches(hues_, Touching::BySides);
    std::vector<std::vector<Pixel>> members(patches.list.size());
    patches.for_each([&](Pixel tile, std::uint32_t patch) { members[patch].push_back(tile); });
    measure_trails();
    for (std::size_t i = 0; i < members.size(); ++i) {
      // A dot may spill into the tiles round its own.
      if (patches.list[i].box.longer_side() <= 3) {
        add_dot(members[i]);
      } else {
        add_ends_of_trail(members[i]);
      }
    }
    find_strange_tiles();
    return std::move(found_);
  }

 private:
  static Shade coarse(const Shade& shade) {
    constexpr int kStep = 16;
    return {shade[0] / kStep * kStep, shade[1] / kStep * kStep, shade[2] / kStep * kStep};
  }

  Shade shade_of(Pixel tile) const { return tiles_.shades[tile + corner_]; }
  bool is_painted(Pixel tile) const { return tiles_.kinds[tile + corner_] == Tiles::kOther; }
  bool is_filled(Pixel tile) const { return covers_[tile] >= kFilledCover; }

  /// The tiles that are painted in its color, itself included.
  int kin_of(Pixel tile) const {
    constexpr int kMostDifference = 48;
    int kin = 0;
    for (const auto& [shade, count] : painted_)
      kin += distance_between(shade, coarse(shade_of(tile))) <= kMostDifference ? count : 0;
    return kin;
  }

  void measure_trails() {
    constexpr std::size_t kLeastTrail = 10;
    std::map<std::uint8_t, std::vector<double>> by_hue;
    for_each_pixel(hues_.box(), [&](Pixel tile) {
      if (hues_[tile] != 0 && !is_filled(tile)) by_hue[hues_[tile]].push_back(covers_[tile]);
    });
    for (const auto& [hue, covers] : by_hue) {
      if (covers.size() >= kLeastTrail) trail_covers_.at(hue) = quantile(covers, 0.8);
    }
  }

  /// Whether it has clearly more of its color than a line of that color gives a tile.
  bool is_bold(Pixel tile) const {
    constexpr double kLeastBulge = 0.14;
    const double trail = trail_covers_.at(hues_[tile]);
    return trail == 0 || covers_[tile] >= trail + kLeastBulge;
  }

  void add(Pixel tile) {
    found_.marks.push_back({tile, tiles_.accent_of(tile + corner_, 1 - wall_kind_)});
  }

  void add_dot(const std::vector<Pixel>& patch) {
    // More are coins, or bits of a visited area.
    constexpr int kMostKin = 2;
    const Pixel middle = std::ranges::max(patch, {}, [&](Pixel tile) { return covers_[tile]; });
    const auto filled = std::ranges::count_if(patch, [&](Pixel tile) { return is_filled(tile); });
    if (filled > 1) {
      found_.has_blot = found_.has_blot || kin_of(middle) == filled;
      add_ends_of_trail(patch);
    } else if (filled == 0 ? is_bold(middle) : kin_of(middle) <= kMostKin) {
      add(middle);
    }
  }

  void add_ends_of_trail(const std::vector<Pixel>& trail) {
    const bool is_line =
        2 * std::ranges::count_if(trail, [&](Pixel tile) { return is_filled(tile); }) <
            std::ssize(trail) &&
        trail_covers_.at(hues_[trail.front()]) > 0;
    for (const Pixel tile : trail) {
      const auto goes_on = [&](Pixel side) { return hues_.get(tile + side) == hues_[tile]; };
      const bool bulges =
          is_line && is_bold(tile) && std::ranges::count_if(kSideSteps, goes_on) == 1;
      if (bulges || (is_filled(tile) && kin_of(tile) == 1)) add(tile);
    }
  }

  /// What a solver has painted hangs together with its start or its goal.
  void find_strange_tiles() {
    BytePlane painted(hues_.width, hues_.height);
    for_each_pixel(painted.box(), [&](Pixel tile) { painted[tile] = is_painted(tile) ? 1 : 0; });
    BytePlane marked(hues_.width, hues_.height);
    for (const TileMarks::Mark& mark : found_.marks) painted[mark.tile] = marked[mark.tile] = 1;
    const Pieces patches(painted, Touching::BySides);
    std::vector<bool> has_mark(patches.list.size());
    patches.for_each([&](Pixel tile, std::uint32_t patch) {
      if (marked[tile] != 0) has_mark[patch] = true;
    });
    patches.for_each([&](Pixel tile, std::uint32_t patch) {
      constexpr double kLeastBareShare = 0.1;
      if (marked[tile] != 0 || tiles_.share_of(tile + corner_, 1 - wall_kind_) >= kLeastBareShare)
        return;
      if (tiles_.resembles(tile + corner_, wall_kind_)) {
        found_.wall_like_tiles.push_back(tile);
      } else if (!has_mark[patch]) {
        found_.strange_tiles.push_back(tile);
      }
    });
  }

  const Tiles& tiles_;
  std::uint8_t wall_kind_;
  Pixel corner_;
  /// Of each tile's accent.
  BytePlane hues_;
  PixelPlane<double> covers_;
  /// How many tiles have each third color.
  std::map<Shade, int> painted_;
  /// For each hue: the share of a tile that its line covers, or 0 if it makes none.
  std::array<double, static_cast<std::size_t>(Hue::Gray) + 1> trail_covers_{};
  TileMarks found_;
};

}  // namespace

TileMarks find_tile_marks(const Tiles& tiles, const TileBoard& board) {
  return MarkFinder(tiles, board).find();
}

}  // namespace mizmaze::tracing
