#pragma once

#include <span>
#include <string_view>

#include "command_line.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze::cli {

/// A command that makes many mazes at once, rather than one figure from a `Recipe`.
struct Publisher {
  const Command* command = nullptr;
  /// What help shows in place of `kRunOptions`. Those that `CommandLine` has no member for arrive
  /// among its `options`, and the other `kRunOptions` are refused.
  OptionGroup run_options;
  /// `stored` is a recipe to run again, or null.
  void (*run)(const CommandLine& line, const InputFile* stored, const Context& context) = nullptr;
};

const Publisher& book_publisher();
const Publisher& dataset_publisher();

std::span<const Publisher* const> publishers();
/// Null if the command is not one.
const Publisher* find_publisher(std::string_view name);

/// Checks the command line's own options, and runs it.
void publish(const Publisher& publisher, const CommandLine& line, const InputFile* stored,
             const Context& context);

}  // namespace mizmaze::cli
