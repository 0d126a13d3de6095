#pragma once

#include <cstddef>
#include <cstdint>

#include "mizmaze/geometry.hpp"
#include "mizmaze/message.hpp"

// docs/limits.md explains these to users. Each is checked before memory is taken.

namespace mizmaze::limits {

/// 2 to the first exponent, or to the second where addresses have 32 bits, as in WebAssembly.
constexpr std::uint64_t two_to_the(int exponent, int in_32_bits) {
  return std::uint64_t{1} << (sizeof(std::size_t) < 8 ? in_32_bits : exponent);
}

inline constexpr std::uint64_t kSide = std::uint64_t{1} << 24;
/// For work on bit planes alone.
inline constexpr std::uint64_t kCells = two_to_the(32, 28);
/// For work that keeps numbers for each cell.
inline constexpr std::uint64_t kAnalyzedCells = two_to_the(28, 24);
/// For work that sorts all the edges.
inline constexpr std::uint64_t kSortedCells = two_to_the(26, 24);
/// For all the sizes that one file of scenarios scales its map to, together.
inline constexpr std::uint64_t kScaledSquares = two_to_the(26, 24);
inline constexpr std::uint64_t kDungeonCells = two_to_the(26, 24);
/// For a level that is seen from the side, whose jumps are searched from every cell.
inline constexpr std::uint64_t kSideOnCells = two_to_the(22, 22);
inline constexpr std::uint32_t kLongestJump = 16;
/// For pictures made of shapes, which are not streamed.
inline constexpr std::uint64_t kVectorCells = two_to_the(24, 20);
/// What a run on the unbounded plane may take, unless it is told otherwise.
inline constexpr std::uint64_t kPlaneBytes = two_to_the(31, 28);
/// The binary digits of a generation or a coordinate. The square of such a number fits a double.
inline constexpr int kBigDigits = 480;
/// For a run that works out every generation.
inline constexpr std::int64_t kPlainSteps = 1'000'000'000'000'000;
inline constexpr std::int64_t kSoups = static_cast<std::int64_t>(two_to_the(48, 36));
/// What a rule's table may expand to, by its variables and symmetries.
inline constexpr std::size_t kRuleTransitions = std::size_t{1} << 19;
inline constexpr std::size_t kRuleFileBytes = std::size_t{1} << 24;
/// A pattern with a larger bounding box is kept as a list, if it has at most `kScatteredCells`.
inline constexpr std::uint64_t kDenseBoxCells = two_to_the(30, 26);
inline constexpr std::uint64_t kScatteredCells = two_to_the(25, 22);
/// For such a list, and so for RLE.
inline constexpr std::uint64_t kPatternSide = (std::uint64_t{1} << 32) - 1;
/// For a run that keeps a census of each generation.
inline constexpr std::uint64_t kWatchedSteps = std::uint64_t{1} << 24;
/// For a window into an endless line, whose cells beyond the window grow as the square of this.
inline constexpr std::uint64_t kEndlessRows = two_to_the(20, 18);
inline constexpr std::uint64_t kEndlessColoredRows = two_to_the(16, 15);
inline constexpr std::uint64_t kPictureSide = std::uint64_t{1} << 26;
/// For any picture. One of shapes may be laid out in pixels far finer than it is ever drawn in.
inline constexpr std::uint64_t kPixels = std::uint64_t{1} << 35;
/// For one that is drawn pixel by pixel.
inline constexpr std::uint64_t kDrawnPixels = two_to_the(35, 28);
inline constexpr std::uint64_t kInputBytes = two_to_the(31, 28);
/// What a gzip file may unpack to.
inline constexpr std::uint64_t kUnpackedBytes = two_to_the(28, 26);
/// Arrays and objects inside each other, in JSON.
inline constexpr int kNesting = 32;

/// Returns the size if it is neither empty nor over the limits. `subject` starts the error: an
/// option such as "--size", or a file and line.
Size checked_size(std::uint64_t width, std::uint64_t height, const Message& subject = "--size");

inline Size checked_size(Size size) {
  return checked_size(size.width, size.height);
}

/// Refuses `work`, such as "--steps", on more than `limit` cells.
void check_cells(std::uint64_t cells, std::uint64_t limit, const Message& work);

/// Refuses an outline round more cells than can be searched for islands.
void check_outlined_cells(std::uint64_t cells);

}  // namespace mizmaze::limits
