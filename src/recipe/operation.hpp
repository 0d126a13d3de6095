#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "figure/figure.hpp"
#include "figure/forecast.hpp"
#include "mizmaze/output.hpp"
#include "mizmaze/recipe.hpp"
#include "recipe/arguments.hpp"

namespace mizmaze {

/// A way to write a subject while it is made, without ever holding the whole of it.
struct Stream {
  bool (*suits)(const Format& format);
  std::function<void(const Style& style, const std::string& recipe, const Format& format,
                     Sink& sink, const Context& context)>
      write;
};

/// The work that a recipe asks for. It is planned first, so that a bad option shows at once.
struct Plan {
  std::function<Subject(const Context&)> make;
  Style style;
  std::optional<Animation> animation;
  std::optional<Stream> stream;
  /// Empty if the size shows only once the work is done, or if there is no work to spare.
  std::shared_ptr<const Forecast> forecast;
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

/// Every command that makes something, in the order of help. The catalog defines this.
std::span<const Operation* const> operations();

}  // namespace mizmaze
