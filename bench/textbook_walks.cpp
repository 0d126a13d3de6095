#include "textbook_walks.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <random>

namespace mizmaze::bench {
namespace {

struct Cell {
  std::int32_t x;
  std::int32_t y;
};

constexpr std::array<Cell, 4> kMoves{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

class Board {
 public:
  Board(std::uint32_t side, std::uint64_t seed)
      : visited(std::size_t{side} * side), passages(visited.size()), side_(side), random_(seed) {}

  std::uint32_t index(Cell cell) const { return cell.y * side_ + cell.x; }
  static Cell moved(Cell cell, int move) {
    return {cell.x + kMoves[move].x, cell.y + kMoves[move].y};
  }
  Cell random_cell() { return {below(static_cast<int>(side_)), below(static_cast<int>(side_))}; }

  template <typename Accept>
  std::optional<int> random_move(Cell cell, Accept accept) {
    std::array<int, 4> moves{};
    int count = 0;
    for (int move = 0; move < 4; ++move) {
      const Cell next = moved(cell, move);
      const bool is_inside =
          static_cast<std::uint32_t>(next.x) < side_ && static_cast<std::uint32_t>(next.y) < side_;
      if (is_inside && accept(next)) moves[count++] = move;
    }
    if (count == 0) return std::nullopt;
    return moves[below(count)];
  }

  /// Returns the cell beyond the passage.
  Cell carve(Cell cell, int move) {
    const Cell next = moved(cell, move);
    passages[std::min(index(cell), index(next))] |= move % 2 == 1 ? 1 : 2;
    return next;
  }

  std::vector<std::uint8_t> visited;
  std::vector<std::uint8_t> passages;

 private:
  int below(int bound) { return std::uniform_int_distribution(0, bound - 1)(random_); }

  std::uint32_t side_;
  std::mt19937 random_;
};

}  // namespace

std::vector<std::uint8_t> textbook_backtracker(std::uint32_t side, std::uint64_t seed) {
  Board board(side, seed);
  std::vector stack{board.random_cell()};
  board.visited[board.index(stack.back())] = 1;
  const auto is_new = [&](Cell cell) { return board.visited[board.index(cell)] == 0; };
  while (!stack.empty()) {
    if (const auto move = board.random_move(stack.back(), is_new)) {
      stack.push_back(board.carve(stack.back(), *move));
      board.visited[board.index(stack.back())] = 1;
    } else {
      stack.pop_back();
    }
  }
  return std::move(board.passages);
}

std::vector<std::uint8_t> textbook_wilson(std::uint32_t side, std::uint64_t seed) {
  Board board(side, seed);
  std::vector<std::uint8_t> last_exit(board.visited.size());
  board.visited[board.index(board.random_cell())] = 1;
  const auto is_new = [&](Cell cell) { return board.visited[board.index(cell)] == 0; };
  const auto end = static_cast<std::int32_t>(side);
  for (Cell first{0, 0}; first.y < end; ++first.y) {
    for (first.x = 0; first.x < end; ++first.x) {
      for (Cell cell = first; is_new(cell);) {
        const int move = board.random_move(cell, [](Cell) { return true; }).value_or(0);
        last_exit[board.index(cell)] = static_cast<std::uint8_t>(move);
        cell = Board::moved(cell, move);
      }
      for (Cell cell = first; is_new(cell);
           cell = board.carve(cell, last_exit[board.index(cell)])) {
        board.visited[board.index(cell)] = 1;
      }
    }
  }
  return std::move(board.passages);
}

}  // namespace mizmaze::bench
