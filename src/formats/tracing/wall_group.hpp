#pragma once

#include <optional>
#include <vector>

#include "analysis/clearance.hpp"
#include "formats/tracing/ink.hpp"
#include "formats/tracing/pieces.hpp"

namespace mizmaze::tracing {

/// The lines that may be one maze, cut out of the picture with room round them, and reduced until
/// a corridor is a dozen or two pixels wide.
struct WallGroup {
  /// The values of `pixels`, besides zero for bare ground.
  static constexpr std::uint8_t kWall = 1;
  /// A speck, a dot or a letter that stands alone.
  static constexpr std::uint8_t kLoose = 2;
  /// Under a blot.
  static constexpr std::uint8_t kHidden = 3;

  BytePlane pixels;
  /// 1 wherever a disc too wide for any door can get to from far away.
  BytePlane outside;
  /// Round the walls.
  PixelBox box;
  double corridor_width = 0;
  /// The photo's pixels that the walls have.
  double ink = 0;
  /// Those of a size that could mark an end.
  std::vector<Blot> blots;
  /// The dots and letters among the loose pieces.
  std::vector<Blot> signs;

  /// A point lies at `corner + point * scale` in the photo.
  Point corner;
  int scale = 1;
};

/// At most `most` points on the edges of walls, from the box's center.
std::vector<Point> edge_points(const BytePlane& pixels, const PixelBox& box, std::size_t most);

/// Which plain lines count as walls, where they run beside the maze as closely as a wall would.
enum class PlainLines : std::uint8_t { Open, None, ClosedToo };

/// Sorts the pieces of a drawing into mazes and the rest.
class WallFinder {
 public:
  WallFinder(const BytePlane& lines, std::vector<Blot> blots);

  /// Moves on to the most winding piece that is not used up yet; false if none is left that
  /// could be a maze.
  bool find_next();
  /// The group round that piece. Empty if it is the same as one that was given before.
  std::optional<WallGroup> group(PlainLines plain_lines);
  /// Once it has proved to be a maze.
  void use_up_group();

 private:
  struct Contact {
    std::uint32_t one;
    std::uint32_t other;
    double length;
  };

  bool fills_picture() const;
  double measure_corridors() const;
  std::vector<Contact> find_contacts() const;
  bool is_broken_off(const Piece& piece, double contact) const;
  bool belongs(std::uint32_t index, double contact, const PixelBox& box, PlainLines plain) const;
  std::vector<bool> members(PlainLines plain_lines) const;

  PixelBox picture_;
  Pieces pieces_;
  std::vector<Blot> blots_;
  std::vector<bool> is_frame_;
  std::vector<bool> is_used_;
  std::optional<std::uint32_t> seed_;
  double first_perimeter_ = 0;
  double corridor_width_ = 0;
  std::vector<Contact> contacts_;
  /// The members of each group so far, and the area of the first round this seed.
  std::vector<std::vector<bool>> given_;
  double first_area_ = 0;
};

struct PictureEdge {
  PixelBox box;
  /// Whether walls are known to run into it on most sides.
  bool cuts_maze = false;
};

/// Draws these pieces as a group, with the others that lie among them.
WallGroup cut_out(const Pieces& pieces, const std::vector<bool>& is_member,
                  const PictureEdge& picture, double corridor_width,
                  const std::vector<Blot>& blots);

}  // namespace mizmaze::tracing
