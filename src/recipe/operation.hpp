#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "mizmaze/make_maze.hpp"
#include "mizmaze/recipe.hpp"
#include "paint/figure.hpp"
#include "paint/forecast.hpp"
#include "recipe/arguments.hpp"

namespace mizmaze {

/// The work that a recipe asks for. It is planned first, so that a bad option shows at once.
struct Plan {
  std::function<Subject(const Context&)> make;
  Style style;
  std::optional<Animation> animation;
  /// What `make` would make, if it is a maze that can be written while it is carved.
  std::optional<MazeOptions> streamable;
  /// Empty if the size shows only once the work is done, or if there is no work to spare.
  std::optional<Forecast> forecast;
};

/// How an operation makes many files. See `Recipe::publish` and `Recipe::publish_files`.
struct Publishing {
  std::string (*to_path)(const Recipe& recipe, const std::string& path,
                         const Context& context) = nullptr;
  void (*to_handler)(const Recipe& recipe, const FileHandler& take,
                     const Context& context) = nullptr;
};

/// It has either a `plan` for one figure, or `publishing`.
struct Operation {
  Command command;
  Plan (*plan)(Arguments& arguments) = nullptr;
  /// Turns operands into options; null if there are none to take.
  void (*take_operands)(std::span<const std::string> operands, Recipe& recipe) = nullptr;
  Publishing publishing;
};

/// The one list, which is in catalog/operations.cpp.
std::span<const Operation* const> operations();

/// The options of `maze` that decide its cells.
MazeOptions read_maze_options(Arguments& arguments);

const Operation& maze_operation();
const Operation& render_operation();
const Operation& solve_operation();
const Operation& cave_operation();
const Operation& world_operation();
const Operation& life_operation();
const Operation& elementary_operation();
const Operation& snowflake_operation();
const Operation& tileset_operation();

}  // namespace mizmaze
