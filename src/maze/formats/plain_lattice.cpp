#include "maze/formats/plain_lattice.hpp"

#include "base/errors.hpp"
#include "grid/names.hpp"
#include "maze/maze_forecast.hpp"

namespace mizmaze {

MazeFigure as_maze(const Figure& figure, const Message& format) {
  const auto* maze = std::get_if<Maze>(&figure.subject());
  if (maze == nullptr) throw bad_input("{} holds only mazes; write txt, npy or json", format);
  return {figure, *maze};
}

void check_is_plain_lattice(const Maze& maze, const Message& format) {
  const GridLayout& layout = maze.grid().layout();
  Message what;
  if (!maze.bridges().empty()) what = "bridges (--weave)";
  if (layout.wrap != Wrap::None) what = compose("--wrap {}", name_of(layout.wrap, kWrapNames));
  if (layout.floors > 1) what = "several floors";
  if (layout.kind != GridKind::Square) what = option_for_cells(layout);
  if (!what.empty()) throw bad_input("{} cannot hold {}; write json", format, what);
}

const Maze& plain_lattice(const Figure& figure, const Message& format) {
  const Maze& maze = as_maze(figure, format).subject();
  check_is_plain_lattice(maze, format);
  return maze;
}

const Maze& whole_rectangle(const Figure& figure, const Message& format) {
  const Maze& maze = plain_lattice(figure, format);
  if (maze.grid().present_count() != maze.grid().cell_count())
    throw bad_input("{} cannot hold an outline; write txt, blocks or json", format);
  return maze;
}

}  // namespace mizmaze
