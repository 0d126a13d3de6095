#pragma once

#include <cstdint>

#include "figure/forecast.hpp"
#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

// A maze whose corridors or walls are several tiles wide is written as the cave that those tiles
// make, so no writer needs to know of widths.

namespace mizmaze {

/// Tile maps leave out the posts that no wall touches, and arrays keep them.
enum class LonePosts : std::uint8_t { Drop, Keep };

inline bool has_wide_tiles(const Style& style) {
  return style.tile_widths != TileWidths();
}

/// In tiles, for a subject that has rows. Throws if widening takes it over the limits.
Size size_of_map(const Forecast& subject, const Style& style);

/// That cave, with the maze's recipe, and its ends and spots in the middle of their cells.
Figure wide_map_of(const Figure& maze, LonePosts posts, const Context& context);

/// Calls `use` with that cave, or with the figure itself if its tiles are not wide.
template <typename Use>
auto with_tile_widths(const Figure& figure, const Context& context, const Use& use,
                      LonePosts posts = LonePosts::Drop) {
  if (!has_wide_tiles(figure.style())) return use(figure);
  return use(wide_map_of(figure, posts, context));
}

/// A map's writer that follows `Style::tile_widths`.
template <auto kWrite, LonePosts kPosts = LonePosts::Drop>
void widened(const Figure& figure, Sink& sink, const Context& context) {
  with_tile_widths(figure, context, [&](const Figure& map) { kWrite(map, sink, context); }, kPosts);
}

}  // namespace mizmaze
