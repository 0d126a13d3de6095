// Makes a maze, says how hard it is, and saves it in the format that the file's extension names.
//
//   ./puzzle "level 3" puzzle.png

#include <iostream>
#include <mizmaze/mizmaze.hpp>

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: puzzle SEED FILE\n";
    return 2;
  }
  try {
    const mizmaze::Maze maze =
        mizmaze::make_maze({.size = {40, 30}, .seed = mizmaze::seed_from_text(argv[1])});
    const mizmaze::MazeStatistics figures = mizmaze::measure(maze);
    std::cout << figures.dead_ends << " dead ends, and " << figures.solution.value().length
              << " cells from start to goal\n";
    mizmaze::save(mizmaze::Figure(maze), argv[2]);
  } catch (const mizmaze::Error& error) {
    std::cerr << "puzzle: " << error.what() << '\n';
    return static_cast<int>(error.fault());
  }
}
