#include <fstream>
#include <string>

#include "analysis/floor_regions.hpp"
#include "base/output_file.hpp"
#include "base/text.hpp"
#include "job.hpp"
#include "mizmaze/mizmaze.hpp"

namespace mizmaze::bench {
namespace {

/// One byte for each cell, row by row.
void save_bytes(const BitPlane& bits, const std::string& path) {
  OutputFile file(path);
  std::string row(bits.width(), '\0');
  for (std::uint32_t y = 0; y < bits.height(); ++y) {
    for (std::uint32_t x = 0; x < bits.width(); ++x) row[x] = static_cast<char>(bits.get(x, y));
    file.write(row);
  }
  file.commit();
}

double time_cave(Size size, Words /*options*/) {
  const Cave fill =
      make_cave({.size = size, .seed = kSeed, .passes = {{.count = 0}}, .connect = Connect::None});
  const CaveOptions passes{.from = fill.walls, .connect = Connect::None};
  save_bytes(fill.walls, "start.bytes");
  save_bytes(make_cave(passes).walls, "end.bytes");
  return best_seconds([&] { make_cave(passes, one_thread()); });
}

double time_connected_cave(Size size, Words /*options*/) {
  return best_seconds([&] { make_cave({.size = size, .seed = kSeed}, one_thread()); });
}

double time_dungeon(Size size, Words /*options*/) {
  return best_seconds([&] { make_dungeon({.size = size, .seed = kSeed}, one_thread()); });
}

double time_labeling(Size size, Words /*options*/) {
  const Cave cave = make_cave({.size = size, .seed = kSeed, .connect = Connect::None});
  const FloorRegions regions(cave.walls, Wrap::None);
  std::ofstream("sizes.bytes", std::ios::binary)
      .write(reinterpret_cast<const char*>(regions.sizes().data()),
             static_cast<std::streamsize>(regions.sizes().size_bytes()));
  return best_seconds([&] { FloorRegions(cave.walls, Wrap::None).count(); });
}

/// Options: maze or cave, the distance from the origin, and mean or worst. Times 1,000 windows.
double time_chunks(Size size, Words options) {
  constexpr int kChunks = 1000;
  const std::int64_t distance = parse_integer(options[1]).value();
  double total = 0;
  double worst = 0;
  for (std::int64_t i = 0; i < kChunks; ++i) {
    const WorldWindow window{
        kSeed, {distance + i % 32 * size.width, distance + i / 32 * size.height}, size};
    const auto seconds = [&] {
      const std::clock_t start = std::clock();
      options[0] == "maze" ? static_cast<void>(make_world_maze(window))
                           : static_cast<void>(make_world_cave(window));
      return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    };
    const double least = std::min(seconds(), seconds());
    total += least;
    worst = std::max(worst, least);
  }
  return options[2] == "worst" ? worst : total / kChunks;
}

}  // namespace

std::vector<Job> cave_jobs() {
  return {{"cave", time_cave},
          {"connected-cave", time_connected_cave},
          {"dungeon", time_dungeon},
          {"labeling", time_labeling},
          {"chunks", time_chunks}};
}

}  // namespace mizmaze::bench
