#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "mizmaze/io.hpp"
#include "mizmaze/output.hpp"

namespace mizmaze {

/// A line of colored text that switches color only where it changes. Transparent means the
/// terminal's own color.
class AnsiLine {
 public:
  explicit AnsiLine(const Terminal& terminal) : true_color_(terminal.true_color) {}

  void add(std::string_view text, Color background, std::optional<Color> foreground = {});
  /// Writes the line, leaves the terminal's colors as they were, and starts the next.
  void end(Sink& sink);

 private:
  /// `layer` is the first digit of the escape codes: 3 for the foreground, 4 for the background.
  void switch_to(int layer, Color color, std::optional<Color>& current);

  bool true_color_;
  std::string text_;
  std::optional<Color> foreground_;
  std::optional<Color> background_;
};

}  // namespace mizmaze
