#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "mizmaze/seed.hpp"

// All randomness comes from here, and none of it may ever change: a seed gives the same cells in
// every release. The standard library's distributions and shuffle differ between platforms.

namespace mizmaze {

inline constexpr std::uint64_t kGolden64 = 0x9e3779b97f4a7c15;

/// SplitMix64.
constexpr std::uint64_t mix(std::uint64_t z) {
  z += kGolden64;
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
  z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
  return z ^ (z >> 31);
}

/// Noise is keyed by position: a 64-bit key once a row, then 32-bit arithmetic that suits one SIMD
/// lane for each column. `noise-inl.hpp` has the vector form.
constexpr std::uint64_t row_key(Seed seed, std::uint64_t row) {
  return mix(mix(seed) + row * kGolden64);
}

inline constexpr std::uint32_t kNoiseStride = 0x9e3779b1;
inline constexpr std::uint32_t kNoiseFirstFactor = 0x21f0aaad;
inline constexpr std::uint32_t kNoiseSecondFactor = 0x735a2d97;
inline constexpr std::uint32_t kNoiseRange = std::uint32_t{1} << 31;

/// A number below `kNoiseRange` for column x of the row with this key.
constexpr std::uint32_t noise(std::uint64_t key, std::uint32_t x) {
  std::uint32_t v = x * kNoiseStride + static_cast<std::uint32_t>(key);
  v ^= v >> 16;
  v *= kNoiseFirstFactor;
  v ^= (v >> 15) ^ static_cast<std::uint32_t>(key >> 32);
  v *= kNoiseSecondFactor;
  v ^= v >> 15;
  return v >> 1;
}

/// What a stream of random numbers is for. Values are part of the results: never renumber one.
enum class Purpose : std::uint8_t {
  CaveFill = 1,
  Soup = 2,
  ElementaryStart = 3,
  Carving = 4,
  Regions = 5,
  LongestPath = 6,
  Braid = 7,
  Weave = 8,
  Stairs = 9,
  Search = 10,
  Scenarios = 11,
  DatasetItem = 12,
  RandomEnds = 13,
  BookPage = 14,
  DatasetOptions = 15,
  ListedPuzzle = 16,
  Design = 17,
  VariedEnds = 18,
  Decoys = 19,
  CaveDrift = 20,
  Tunnels = 21,
  WorldRoots = 22,
  WorldSpines = 23,
  CaveVolume = 25,
  Platforms = 26,
  Percolation = 30,
  DatasetMix = 31,
  BlockMaze = 32,
  SnowRule = 40,
  SnowWeather = 41,
  SnowNoise = 42,
  VoronoiSites = 60,
  PictureRows = 61,
  PictureCrossings = 62,
  HiddenFigure = 63,
  CensusSoup = 80,
  DungeonRooms = 100,
  DungeonCorridors = 101,
  DungeonCaverns = 102,
  DungeonRuin = 103,
  DungeonDoors = 104,
  DungeonSpots = 105,
};

/// An independent seed for one purpose, and for one of its tries or parts.
constexpr Seed derive_seed(Seed seed, Purpose purpose, std::uint64_t index = 0) {
  return mix(mix(mix(seed) ^ static_cast<std::uint64_t>(purpose)) + index * kGolden64);
}

/// A stream of numbers, for work that has an order of its own: SplitMix64.
class Random {
 public:
  explicit Random(Seed seed) : state_(seed) {}

  std::uint64_t next() { return mix(std::exchange(state_, state_ + kGolden64)); }

  /// Below `bound`, which is at least 1. This is the high part of a 96-bit product, whose bias of
  /// at most one in 2^32 is too small to need a second draw.
  std::uint32_t below(std::uint32_t bound) {
    const std::uint64_t bits = next();
    const std::uint64_t carry = ((bits & 0xffffffff) * bound) >> 32;
    return static_cast<std::uint32_t>(((bits >> 32) * bound + carry) >> 32);
  }

  /// True with this percentage of chance.
  bool chance(double percent) {
    return static_cast<double>(next() >> 33) < percent / 100 * kNoiseRange;
  }

  template <typename T>
  void shuffle(std::vector<T>& items) {
    for (auto count = static_cast<std::uint32_t>(items.size()); count > 1; --count) {
      std::swap(items[below(count)], items[count - 1]);
    }
  }

  /// Removes a random item, and puts the last in its place.
  template <typename T>
  T take_from(std::vector<T>& items) {
    std::swap(items[below(static_cast<std::uint32_t>(items.size()))], items.back());
    const T item = items.back();
    items.pop_back();
    return item;
  }

 private:
  std::uint64_t state_;
};

}  // namespace mizmaze
