#include "draw/terminal/terminal_legend.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "draw/color.hpp"
#include "draw/terminal/ansi_line.hpp"

namespace mizmaze {
namespace {

/// Leaves out a number that would touch the one before it.
std::string tick_line(std::span<const Key::Tick> ticks, std::size_t width) {
  std::string line;
  for (const Key::Tick& tick : ticks) {
    const std::size_t spare = width - std::min(width, tick.text.size());
    const auto column =
        static_cast<std::size_t>(std::lround(tick.position * static_cast<double>(spare)));
    if (!line.empty() && column <= line.size()) continue;
    line.resize(column, ' ');
    line += tick.text;
  }
  return line;
}

}  // namespace

void show_legend(std::span<const Key> keys, const Terminal& terminal, Sink& sink) {
  const std::uint32_t width = std::clamp(terminal.columns, 2U, 64U);
  AnsiLine line(terminal);
  for (const Key& key : keys) {
    sink.write("\n" + key.title + "\n");
    if (key.ramp) {
      for (std::uint32_t x = 0; x < width; ++x) {
        line.add(" ", key.ramp(key.ticks.size() > 1 ? x / (width - 1.0) : 0));
      }
      line.end(sink);
      sink.write(tick_line(key.ticks, width) + "\n");
    }
    for (const Key::Sample& sample : key.samples) {
      line.add("  ", sample.color);
      line.add(" " + sample.text, kTransparent);
      line.end(sink);
    }
  }
}

}  // namespace mizmaze
