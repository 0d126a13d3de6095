// Each place in the book has a difficulty to aim at, which rises by an equal factor from page to
// page. Mazes are tried, growing or shrinking by how far the last one missed, until one is near.

#include "publish/book/puzzles.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "analysis/difficulty.hpp"
#include "analysis/solve.hpp"
#include "base/errors.hpp"
#include "base/random.hpp"
#include "base/work.hpp"
#include "grid/shapes.hpp"
#include "grid/tiling.hpp"
#include "maze/ends.hpp"
#include "publish/book/designs.hpp"
#include "publish/book/portable_math.hpp"

namespace mizmaze {
namespace {

constexpr std::uint32_t kTries = 20;
/// As logarithms: a miss that ends the search, and one for which another design is tried.
constexpr double kNear = 0.025;
constexpr double kFar = 0.15;

struct Candidate {
  BookPuzzle puzzle;
  std::uint64_t fingerprint = 0;

  double miss(double aim) const { return std::abs(portable_log(puzzle.difficulty / aim)); }
};

class Chooser {
 public:
  Chooser(const BookOptions& options, const BookLayout& layout)
      : options_(options), layout_(layout), designs_(designs_for(options)) {
    if (options.size) keep_designs_that_fit();
    range_ = choose_range();
  }

  /// `attempt` counts how often this place has drawn a repeat.
  Candidate choose(std::uint32_t place, std::uint32_t attempt) const {
    Random random(seed_for(std::uint64_t{attempt} << 32 | place));
    const double share = share_at(place);
    if (options_.size && !options_.difficulty)
      return by_rank(designs_[place % designs_.size()], share, random);
    const double aim = range_.least * portable_pow(range_.most / range_.least, share);
    constexpr std::size_t kMostDesigns = 5;
    std::optional<Candidate> best;
    for (std::size_t i = 0; i <= kMostDesigns && (!best || best->miss(aim) > kFar); ++i) {
      const Design& design = designs_[i == kMostDesigns ? 0 : (place + 5 * i) % designs_.size()];
      const Candidate found = aim_at(aim, design, random);
      if (!best || found.miss(aim) < best->miss(aim)) best = found;
    }
    return *best;
  }

 private:
  /// How far up the range of difficulty a place lies, from 0 to 1.
  double share_at(std::uint32_t place) const {
    constexpr double kGrades = 4;
    const double first = static_cast<int>(options_.grades.least) / kGrades;
    const double last = (static_cast<int>(options_.grades.most) + 1) / kGrades;
    return first + (last - first) * (options_.count == 1 ? 0.5 : place / (options_.count - 1.0));
  }

  Seed seed_for(std::uint64_t index) const {
    return derive_seed(derive_seed(options_.seed, Purpose::BookPage, options_.volume),
                       Purpose::BookPage, index);
  }

  Size size_of(const Design& design, double across) const {
    if (!options_.size) {
      const Point page = layout_.puzzle_size();
      return size_for_extent(design.grid, across, across * design.aspect(page.y / page.x), 1);
    }
    if (design.grid == GridKind::Square) return *options_.size;
    return size_for_extent(design.grid, options_.size->width, options_.size->height, 1);
  }

  bool fits(const Design& design, double across) const {
    const Point extent = make_tiling({design.grid, size_of(design, across)}).extent;
    return layout_.room_for(extent, design.grid) >= 1;
  }

  /// Grids are a little larger than their nominal extent, by their ragged edges.
  double most_across(const Design& design) const {
    const Point page = layout_.puzzle_size();
    const double room = layout_.room_for({1, design.aspect(page.y / page.x)}, design.grid);
    return room - (design.grid == GridKind::Square ? 0.5 : 1.5);
  }

  void keep_designs_that_fit() {
    const auto [width, height] = *options_.size;
    const double room = layout_.room_for({1.0 * width, 1.0 * height}, GridKind::Square);
    if (std::min(width, height) < 4) throw bad_input("--size must be at least 4x4 in a book");
    std::erase_if(designs_, [&](const Design& design) {
      return room < 1 || std::min(width, height) < design.least_across() || !fits(design, 0);
    });
    if (!designs_.empty()) return;
    throw bad_input(
        "mazes of --size {}x{} are too {}; on these pages square ones can be up to {}x{}\n"
        "change --size, --grid or --shape, or use a larger --trim or --answers 4",
        width, height, room < 1.5 ? "dense" : "small for their shapes",
        static_cast<std::uint32_t>(width * room), static_cast<std::uint32_t>(height * room));
  }

  /// An age's range of difficulty is lowered to what the page can hold. One that was given is
  /// refused.
  Range<double> choose_range() const {
    Range<double> range = options_.difficulty.value_or(age_group(options_.age).difficulty);
    if (options_.size && !options_.difficulty) return range;
    Random random(seed_for(~std::uint64_t{0}));
    const double hardest = by_rank(designs_.front(), 0.8, random).puzzle.difficulty;
    if (options_.difficulty && range.most > 1.15 * hardest) {
      throw bad_input(
          "--difficulty {} needs mazes too dense for these pages, which reach about {:.0f}\n"
          "lower it, or use a larger --trim or --size, --answers 4 or --age adult",
          range.most, hardest);
    }
    range.most = std::max(1.0, options_.difficulty ? range.most : std::min(range.most, hardest));
    range.least =
        std::max(1.0, options_.difficulty ? range.least : std::min(range.least, range.most / 2.5));
    return range;
  }

  /// Large mazes never repeat by chance. Each small one belongs to one volume, by its walls.
  Candidate draw(const Design& design, double across, Random& random) const {
    constexpr std::uint64_t kMostSmallCells = 100;
    constexpr std::uint32_t kMostDraws = 50 * kMostVolumes;
    MazeOptions options{.size = size_of(design, across),
                        .algorithm = design.algorithm,
                        .grid = design.grid,
                        .shape = design.shape,
                        .fits_shape_to_box = options_.fits_shapes_to_box,
                        .ends = EndsChoice{EndsRule::None}};
    for (std::uint32_t draws = 0; draws < kMostDraws; ++draws) {
      options.seed = random.next() >> 11;
      Maze maze = make_maze(options, {.threads = 1});
      const std::uint64_t fingerprint = fingerprint_of(maze);
      const bool is_small = maze.grid().present_count() <= kMostSmallCells;
      if (is_small && fingerprint % kMostVolumes != options_.volume - 1) continue;
      options.ends = ends_for_print(maze.grid());
      place_ends(maze, *options.ends);
      const Graph graph(maze);
      return {
          {options, measure_solution(maze, graph, solve(graph, maze.ends(), {}), {}).difficulty},
          fingerprint};
    }
    throw no_answer(
        "there are too few different mazes of this kind; use a larger --size or --difficulty");
  }

  Candidate by_rank(const Design& design, double share, Random& random) const {
    std::vector<Candidate> sample;
    for (std::uint32_t i = 0; i < kTries; ++i)
      sample.push_back(draw(design, std::max(4.0, most_across(design)), random));
    std::ranges::sort(sample, {}, [](const Candidate& one) {
      return std::pair(one.puzzle.difficulty, one.fingerprint);
    });
    return sample[std::llround(share * (kTries - 1))];
  }

  Candidate aim_at(double aim, const Design& design, Random& random) const {
    // Difficulty grows about as the cells do, and one maze says little, so steps are damped.
    constexpr double kDamping = 0.3;
    const double most = std::max(4.0, most_across(design));
    const double least = std::min(design.least_across(), most);
    double across = 2.6 * std::sqrt(aim);
    std::optional<Candidate> best;
    for (std::uint32_t i = 0; i < kTries && (!best || best->miss(aim) > kNear); ++i) {
      across = std::clamp(across, least, most);
      const Candidate tried = draw(design, across, random);
      if (!best || tried.miss(aim) < best->miss(aim)) best = tried;
      across *= portable_pow(aim / tried.puzzle.difficulty, kDamping);
      // A design that cannot get near is not worth all the tries.
      if (i >= 3 && best->miss(aim) > 4 * kFar && (across < least || across > most)) break;
    }
    return *best;
  }

  const BookOptions& options_;
  const BookLayout& layout_;
  std::vector<Design> designs_;
  Range<double> range_;
};

}  // namespace

std::uint64_t fingerprint_of(const Maze& maze) {
  std::uint64_t hash = mix(maze.grid().cell_count());
  for (std::uint32_t y = 0; y < maze.passages().height(); ++y) {
    for (const BitPlane::Word word : maze.passages().row(y)) hash = mix(hash ^ word);
  }
  return hash;
}

std::vector<BookPuzzle> choose_puzzles(const BookOptions& options, const BookLayout& layout,
                                       const Context& context) {
  constexpr std::uint32_t kMostAttempts = 50;
  if (options.volume < 1 || options.volume > kMostVolumes)
    throw bad_input("--volume must be from 1 to {}", kMostVolumes);
  const Chooser chooser(options, layout);
  std::vector<Candidate> chosen(options.count);
  parallel_for(context, "choosing mazes", options.count, [&](std::size_t place, unsigned) {
    chosen[place] = chooser.choose(static_cast<std::uint32_t>(place), 0);
  });
  std::set<std::uint64_t> seen;
  for (std::uint32_t place = 0; place < options.count; ++place) {
    for (std::uint32_t attempt = 1; !seen.insert(chosen[place].fingerprint).second; ++attempt) {
      report(context, "choosing mazes", place, options.count);
      if (attempt > kMostAttempts) {
        throw no_answer(
            "only {} different mazes this easy were found; use a smaller --count, or a larger "
            "--size or --difficulty",
            place);
      }
      chosen[place] = chooser.choose(place, attempt);
    }
  }
  std::ranges::sort(chosen, {}, [](const Candidate& one) {
    return std::pair(one.puzzle.difficulty, one.fingerprint);
  });
  std::vector<BookPuzzle> puzzles;
  for (Candidate& one : chosen) puzzles.push_back(std::move(one.puzzle));
  return puzzles;
}

}  // namespace mizmaze
