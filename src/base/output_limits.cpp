#include "base/output_limits.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace mizmaze::limits {

void check_shapes(std::uint64_t cells) {
  check_cells(cells, kVectorCells, "a picture made of shapes");
}

void check_built_in_tiles(std::uint64_t cells, std::string_view tileset) {
  // A tile is up to a few kilobytes of shapes.
  constexpr std::uint64_t kMostCells = 1 << 18;
  check_cells(cells, kMostCells, fmt::format("--tileset {}", tileset));
}

void check_outlines(std::uint64_t cells, bool is_maze, std::string_view purpose) {
  constexpr std::uint64_t kMostMazeCells = 1 << 16;
  constexpr std::uint64_t kMostOtherCells = 1 << 20;
  check_cells(cells, is_maze ? kMostMazeCells : kMostOtherCells, purpose);
}

void check_animated_maze(std::uint64_t cells) {
  check_cells(cells, kVectorCells, "an animation");
}

void check_ages(std::uint64_t cells) {
  check_cells(cells, kVectorCells, "a picture with --color age");
}

void check_voxels(std::uint64_t cells) {
  check_cells(cells, kSortedCells, "a .vox file");
}

void check_tokens(std::uint64_t cells) {
  check_cells(cells, kVectorCells, "a maze in tokens");
}

void check_scenario_map(Size squares) {
  check_cells(squares.area(), kAnalyzedCells, "a map for scenarios");
}

void check_gif(Size pixels, std::uint32_t frames) {
  constexpr std::uint32_t kMostSide = 65535;
  // Two frames are in memory at once.
  constexpr std::uint64_t kMostFramePixels = std::uint64_t{1} << 26;
  constexpr std::uint64_t kMostPixels = std::uint64_t{1} << 32;
  if (std::max(pixels.width, pixels.height) > kMostSide || pixels.area() > kMostFramePixels) {
    throw bad_input(
        "a GIF of {}x{} pixels is too large; the limit is {} a side and {} in all\n"
        "use a smaller --cell or --size, or write PNG",
        pixels.width, pixels.height, with_commas(kMostSide), with_commas(kMostFramePixels));
  }
  if (pixels.area() * frames > kMostPixels) {
    throw bad_input(
        "a GIF of {} frames of {}x{} pixels is too large; the limit is {} pixels in all\n"
        "use fewer --frames, or a smaller --cell or --size",
        with_commas(frames), pixels.width, pixels.height, with_commas(kMostPixels));
  }
}

void check_sheet_in_pdf(std::uint64_t tiles, std::uint64_t tile) {
  constexpr std::uint64_t kLargestSide = 8192;
  if (tiles * tile <= kLargestSide) return;
  throw bad_input(
      "a PDF takes a sheet's tiles up to {} pixels a side in all; use a smaller --size, or write "
      "png",
      kLargestSide);
}

void check_shaded_snowflake(Size pixels) {
  constexpr std::uint32_t kLongestSide = 1 << 14;
  if (pixels.width <= kLongestSide) return;
  throw bad_input("a shaded snowflake may be {} pixels wide, not {}\nuse a smaller --cell",
                  kLongestSide, pixels.width);
}

}  // namespace mizmaze::limits
