// The C++ half of bench/run. `mizmaze_bench JOB SIDE` does one job on a square grid with one
// thread, and prints its CPU time in seconds. It leaves inputs and results for the peers in the
// current folder.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <exception>
#include <limits>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/findings.hpp"
#include "automaton/snowflake/growth.hpp"
#include "base/limits.hpp"
#include "base/output_file.hpp"
#include "base/simd.hpp"
#include "base/text.hpp"
#include "formats/pattern/rle.hpp"
#include "maze/algorithms.hpp"
#include "mizmaze/automaton.hpp"
#include "mizmaze/io.hpp"
#include "mizmaze/make_cave.hpp"
#include "mizmaze/make_maze.hpp"
#include "mizmaze/output.hpp"
#include "mizmaze/recipe.hpp"
#include "mizmaze/world.hpp"
#include "textbook_kruskal.hpp"
#include "textbook_snowflake.hpp"
#include "textbook_walks.hpp"

namespace mizmaze::bench {
namespace {

constexpr Seed kSeed = 1;

using Words = std::span<const std::string_view>;

Context one_thread() {
  return {.threads = 1};
}

/// The least CPU time of at least three runs, and of as many more as fit in a second.
template <typename Work>
double best_seconds(const Work& work) {
  double best = std::numeric_limits<double>::infinity();
  double total = 0;
  for (int run = 0; run < 3 || total < 1; ++run) {
    const std::clock_t start = std::clock();
    work();
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    best = std::min(best, seconds);
    total += seconds;
  }
  return best;
}

void save_rle(const Pattern& pattern, const std::string& path) {
  OutputFile file(path);
  write_rle(pattern, "", file);
  file.commit();
}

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

double time_kruskal(Size size, Words /*options*/) {
  return best_seconds([&] { make_maze(MazeOptions{.size = size, .seed = kSeed}, one_thread()); });
}

using Textbook = std::vector<std::uint8_t> (*)(std::uint32_t side, std::uint64_t seed);

double time_textbook(Textbook textbook, Size size, Seed seed) {
  std::vector<std::uint8_t> cells;
  const double seconds = best_seconds([&] { cells = textbook(size.width, seed); });
  std::uint64_t passages = 0;
  for (const std::uint8_t cell : cells) passages += std::popcount(cell);
  if (passages != size.area() - 1) throw std::logic_error("the textbook's maze is not a tree");
  return seconds;
}

double time_textbook_kruskal(Size size, Words /*options*/) {
  return time_textbook(textbook_kruskal, size, kSeed);
}

/// The options of this job and the next are an algorithm and a seed.
double time_textbook_walk(Size size, Words options) {
  if (options.size() != 2 || (options[0] != "backtracker" && options[0] != "wilson")) {
    throw std::invalid_argument("textbook-walk takes backtracker or wilson, and a seed");
  }
  return time_textbook(options[0] == "wilson" ? textbook_wilson : textbook_backtracker, size,
                       seed_from_text(options[1]));
}

double time_generator(Size size, Words options) {
  if (options.size() != 2) throw std::invalid_argument("generator takes an algorithm and a seed");
  const auto algorithm = static_cast<Algorithm>(std::ranges::find(kAlgorithmNames, options[0]) -
                                                kAlgorithmNames.begin());
  const MazeOptions maze{.size = size, .seed = seed_from_text(options[1]), .algorithm = algorithm};
  return best_seconds([&] { make_maze(maze, one_thread()); });
}

/// The options are a rule and a number of generations.
double time_life(Size size, Words options) {
  if (options.size() != 2) throw std::invalid_argument("life takes a rule and a number of steps");
  const Rule rule = Rule::parse(options[0]);
  const std::uint64_t steps = parse_unsigned(options[1]).value();
  const Pattern soup = make_soup({.size = size, .seed = kSeed, .rule = rule, .wrap = Wrap::Torus});
  save_rle(soup, "start.rle");
  save_rle(advance(soup, steps), "end.rle");
  return best_seconds([&] { advance(soup, steps, one_thread()); });
}

/// Leaves the start and the end in files, for a peer to run and to compare.
double time_on_plane(const Cells& cells, Words options) {
  if (options.size() != 1) throw std::invalid_argument("this job takes a number of steps");
  const std::uint64_t steps = parse_unsigned(options[0]).value();
  const Pattern start{.cells = cells, .corner = Position{}};
  save_rle(start, "start.rle");
  save_rle(advance(start, steps), "end.rle");
  return best_seconds([&] { advance(start, steps, one_thread()); });
}

double time_plane_soup(Size size, Words options) {
  return time_on_plane(make_soup({.size = size, .seed = kSeed}).cells, options);
}

double time_acorn(Size /*size*/, Words options) {
  return time_on_plane(read_rle({.content = "bo$3bo$2o2b3o!"}, {}, {}).cells, options);
}

double time_cave(Size size, Words /*options*/) {
  const Cave fill =
      make_cave({.size = size, .seed = kSeed, .passes = {{.count = 0}}, .connect = Connect::None});
  const CaveOptions passes{.from = fill.walls, .connect = Connect::None};
  save_bytes(fill.walls, "start.bytes");
  save_bytes(make_cave(passes).walls, "end.bytes");
  return best_seconds([&] { make_cave(passes, one_thread()); });
}

/// Times the analyses behind the picture that `mizmaze maze` would make with these options.
double time_analysis(Size size, Words options) {
  Recipe recipe("maze");
  recipe.set("size", std::to_string(size.width)).set("seed", std::to_string(kSeed));
  for (std::size_t i = 0; i + 1 < options.size(); i += 2) recipe.set(options[i], options[i + 1]);
  const Figure figure = recipe.run();
  const Maze& maze = std::get<Maze>(figure.subject());
  return best_seconds([&] { find_for_style(maze, figure.style(), one_thread()); });
}

/// For this job and the next, the side is the radius.
SnowflakeOptions dendrite(Size size) {
  return {.model = SnowflakeModel::Gravner,
          .radius = size.width,
          .air = snowflake_presets(SnowflakeModel::Gravner).front().air};
}

double time_snowflake(Size size, Words /*options*/) {
  return best_seconds([&] { make_snowflake(dendrite(size), one_thread()); });
}

/// The whole run would take long, so this times the first steps and scales them up.
double time_textbook_snowflake(Size size, Words /*options*/) {
  SnowflakeOptions options = dendrite(size);
  const double all_steps = make_snowflake(options).crystals().front().steps;
  constexpr std::uint32_t kSteps = 300;
  options.steps = kSteps;
  const int radius = static_cast<int>(size.width) + vapor_margin(size.width);
  std::uint64_t ice = 0;
  const double seconds =
      best_seconds([&] { ice = textbook_snowflake(radius, options.air.value_or(Air{}), kSteps); });
  if (ice != make_snowflake(options).cells().population()) {
    throw std::logic_error("the textbook's snowflake differs from ours");
  }
  return seconds * all_steps / kSteps;
}

double time_connected_cave(Size size, Words /*options*/) {
  return best_seconds([&] { make_cave({.size = size, .seed = kSeed}, one_thread()); });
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

/// The option is how many mazes to make, each from a recipe of its own.
double time_recipes(Size size, Words options) {
  if (options.size() != 1) throw std::invalid_argument("recipes takes a count");
  const std::uint64_t count = parse_unsigned(options[0]).value();
  const std::string size_text = fmt::format("{}x{}", size.width, size.height);
  const auto make = [&](Seed seed) {
    return Recipe("maze")
        .set("size", size_text)
        .set("seed", std::to_string(seed))
        .run(one_thread());
  };
  save(make(count - 1), "last.json");
  return best_seconds([&] {
    for (Seed seed = 0; seed < count; ++seed) make(seed);
  });
}

struct Job {
  std::string_view name;
  double (*time)(Size size, Words options);
};

constexpr std::array kJobs{Job{"kruskal", time_kruskal},
                           Job{"textbook-kruskal", time_textbook_kruskal},
                           Job{"textbook-walk", time_textbook_walk},
                           Job{"generator", time_generator},
                           Job{"recipes", time_recipes},
                           Job{"life", time_life},
                           Job{"plane-soup", time_plane_soup},
                           Job{"acorn", time_acorn},
                           Job{"cave", time_cave},
                           Job{"connected-cave", time_connected_cave},
                           Job{"chunks", time_chunks},
                           Job{"snowflake", time_snowflake},
                           Job{"textbook-snowflake", time_textbook_snowflake},
                           Job{"analysis", time_analysis}};

std::string run(const std::vector<std::string_view>& arguments) {
  if (arguments.size() == 1 && arguments[0] == "target") {
    return std::string(kSimdNames.at(static_cast<std::size_t>(simd_in_use())));
  }
  for (const Job& job : kJobs) {
    if (arguments.size() < 2 || arguments[0] != job.name) continue;
    const std::uint64_t side = parse_unsigned(arguments[1]).value_or(0);
    const Size size = limits::checked_size(side, side, "SIDE");
    limits::check_cells(size.area(), limits::kAnalyzedCells, job.name);
    return fmt::format("{}", job.time(size, Words(arguments).subspan(2)));
  }
  throw std::invalid_argument("usage: mizmaze_bench target | JOB SIDE [OPTION VALUE]...");
}

}  // namespace
}  // namespace mizmaze::bench

int main(int argc, char** argv) {
  try {
    std::puts(mizmaze::bench::run({argv + 1, argv + argc}).c_str());
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "mizmaze_bench: %s\n", error.what());
    return 1;
  }
}
