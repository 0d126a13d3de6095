#pragma once

#include <cstdint>
#include <string_view>

#include "mizmaze/surface.hpp"

// docs/limits.md explains these to users. Each is checked before memory is taken.

namespace mizmaze::limits {

inline constexpr std::uint64_t kSide = std::uint64_t{1} << 24;
/// For work on bit planes alone.
inline constexpr std::uint64_t kCells = std::uint64_t{1} << 32;
/// For work that keeps numbers for each cell.
inline constexpr std::uint64_t kAnalyzedCells = std::uint64_t{1} << 28;
/// For work that sorts all the edges.
inline constexpr std::uint64_t kSortedCells = std::uint64_t{1} << 26;
/// For pictures made of shapes, which are not streamed.
inline constexpr std::uint64_t kVectorCells = std::uint64_t{1} << 24;
/// For the tiles of the unbounded plane.
inline constexpr std::uint64_t kPlaneBytes = std::uint64_t{1} << 30;
/// A pattern with a larger bounding box is kept as a list, if it has at most `kScatteredCells`.
inline constexpr std::uint64_t kDenseBoxCells = std::uint64_t{1} << 30;
inline constexpr std::uint64_t kScatteredCells = std::uint64_t{1} << 25;
/// For a run that keeps a census of each generation.
inline constexpr std::uint64_t kWatchedSteps = std::uint64_t{1} << 24;
inline constexpr std::uint64_t kPictureSide = std::uint64_t{1} << 26;
inline constexpr std::uint64_t kPixels = std::uint64_t{1} << 35;
inline constexpr std::uint64_t kInputBytes = std::uint64_t{1} << 31;
/// What a gzip file may unpack to.
inline constexpr std::uint64_t kUnpackedBytes = std::uint64_t{1} << 28;
/// Arrays and objects inside each other, in JSON.
inline constexpr int kNesting = 32;

/// Returns the size if it is neither empty nor over the limits. `subject` starts the error: an
/// option such as "--size", or a file and line.
Size checked_size(std::uint64_t width, std::uint64_t height, std::string_view subject = "--size");

inline Size checked_size(Size size) {
  return checked_size(size.width, size.height);
}

/// Refuses `work`, such as "--steps", on more than `limit` cells.
void check_cells(std::uint64_t cells, std::uint64_t limit, std::string_view work);

}  // namespace mizmaze::limits
