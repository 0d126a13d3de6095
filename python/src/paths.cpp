// `_core.PathFinder`, which `mizmaze._paths` wraps.

#include "bindings.hpp"
#include "mizmaze/path_finder.hpp"

namespace mizmaze::python {
namespace {

/// A row for each query: the x and y of its start, and of its goal.
using QueryRows = nb::ndarray<const std::int64_t, nb::shape<-1, 4>, nb::c_contig, nb::device::cpu>;

template <typename Map>
PathFinder prepare_finder(const Map& map, bool diagonals, unsigned threads) {
  return released(threads, [&](const Context& context) {
    return PathFinder(map, diagonals ? Moves::Eight : Moves::Four, context);
  });
}

std::vector<PathQuery> queries_in(const QueryRows& rows) {
  std::vector<PathQuery> queries(rows.shape(0));
  for (std::size_t i = 0; i < queries.size(); ++i)
    queries[i] = {{rows(i, 0), rows(i, 1)}, {rows(i, 2), rows(i, 3)}};
  return queries;
}

nb::object squares_of_path(const PathFinder& finder, std::int64_t start_x, std::int64_t start_y,
                           std::int64_t goal_x, std::int64_t goal_y) {
  std::vector<std::int64_t> numbers = released(1, [&](const Context&) {
    std::vector<std::int64_t> all;
    for (const Position square : finder.path({start_x, start_y}, {goal_x, goal_y}))
      all.insert(all.end(), {square.x, square.y});
    return all;
  });
  const std::size_t squares = numbers.size() / 2;
  return to_array(std::move(numbers), {squares, 2});
}

nb::object lengths_of_paths(const PathFinder& finder, const QueryRows& rows, unsigned threads) {
  const std::vector<PathQuery> queries = queries_in(rows);
  return to_array(
      released(threads, [&](const Context& context) { return finder.lengths(queries, context); }));
}

}  // namespace

void bind_paths(nb::module_& module) {
  nb::class_<PathFinder>(module, "PathFinder")
      .def_static("of_file", prepare_finder<InputFile>)
      .def_static("of_subject",
                  [](const SharedSubject& shared, bool diagonals, unsigned threads) {
                    return prepare_finder(*shared.subject, diagonals, threads);
                  })
      .def("size",
           [](const PathFinder& finder) {
             return nb::make_tuple(finder.size().width, finder.size().height);
           })
      .def("path", squares_of_path)
      .def("lengths", lengths_of_paths);
}

}  // namespace mizmaze::python
