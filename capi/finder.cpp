// Many paths of one prepared map.

#include <vector>

#include "boundary.hpp"
#include "mizmaze/path_finder.hpp"

using namespace mizmaze;
using namespace mizmaze::capi;

struct mizmaze_finder {  // NOLINT(readability-identifier-naming): the C header names it.
  PathFinder paths;
};

mizmaze_status mizmaze_finder_new(const mizmaze_figure* figure, uint32_t diagonals,
                                  const mizmaze_context* context, mizmaze_finder** finder) {
  return produce(finder, [&] {
    const Moves moves = diagonals != 0 ? Moves::Eight : Moves::Four;
    return new mizmaze_finder{PathFinder(figure_of(figure).subject(), moves, context_of(context))};
  });
}

void mizmaze_finder_free(mizmaze_finder* finder) {
  delete finder;
}

mizmaze_status mizmaze_finder_path(const mizmaze_finder* finder, int32_t start_x, int32_t start_y,
                                   int32_t goal_x, int32_t goal_y, mizmaze_buffer* squares) {
  return produce(squares, [&] {
    std::vector<std::int32_t> numbers;
    for (const Position square :
         required(finder, "finder").paths.path({start_x, start_y}, {goal_x, goal_y})) {
      numbers.push_back(static_cast<std::int32_t>(square.x));
      numbers.push_back(static_cast<std::int32_t>(square.y));
    }
    return buffer_of<std::int32_t>(numbers, {2, static_cast<std::uint32_t>(numbers.size() / 2)});
  });
}

mizmaze_status mizmaze_finder_lengths(const mizmaze_finder* finder, const int32_t* queries,
                                      uint32_t count, const mizmaze_context* context,
                                      mizmaze_buffer* lengths) {
  return produce(lengths, [&] {
    const PathFinder& paths = required(finder, "finder").paths;
    if (count > 0) check_not_null(queries, "queries");
    std::vector<PathQuery> pairs(count);
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      const int32_t* const query = queries + 4 * i;
      pairs[i] = {{query[0], query[1]}, {query[2], query[3]}};
    }
    return buffer_of<double>(paths.lengths(pairs, context_of(context)), {count, 1});
  });
}
