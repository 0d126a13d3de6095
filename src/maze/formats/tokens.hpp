#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/text_input.hpp"
#include "mizmaze/figure.hpp"

// The tokens of the maze-dataset package, in which a cell is (row,column).

namespace mizmaze {

bool has_tokens(std::string_view text);
/// A file may hold many mazes, of which `item` picks one.
Maze read_tokens(const TextInput& input, std::optional<std::uint64_t> item);

/// Why maze-dataset would not load the tokens of a maze of this size as that maze; else empty.
std::string objection_to_tokens(Size size);
/// One line, without its end: the passages in the order of their cells, then the ends if the maze
/// has them, and the solution unless it is empty. The maze must be a `plain_lattice`.
std::string maze_tokens(const Maze& maze, const Route& solution);
void write_tokens(const Figure& figure, Sink& sink, const Context& context);

}  // namespace mizmaze
