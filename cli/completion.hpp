#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mizmaze::cli {

/// What may stand in one place of a command line.
struct Candidates {
  enum class Paths : std::uint8_t { None, Files, Folders };

  std::vector<std::string_view> words;
  Paths paths = Paths::None;
};

struct CompletedOption {
  /// With its dashes.
  std::string spelling;
  std::string_view summary;
  bool takes_value = false;
  Candidates values;
};

struct CompletedCommand {
  std::string_view name;
  std::string_view summary;
  std::vector<CompletedOption> options;
  Candidates operands;
};

/// The option table, as a shell needs it.
std::vector<CompletedCommand> completed_commands();

/// Throws unless the shell is bash, zsh or fish.
std::string completion_script(std::string_view shell);

}  // namespace mizmaze::cli
