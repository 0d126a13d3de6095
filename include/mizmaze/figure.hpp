#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "mizmaze/cave.hpp"
#include "mizmaze/census.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/dungeon.hpp"
#include "mizmaze/elementary.hpp"
#include "mizmaze/maze.hpp"
#include "mizmaze/pattern.hpp"
#include "mizmaze/snowflake.hpp"
#include "mizmaze/style.hpp"

namespace mizmaze {

using Subject = std::variant<Maze, Cave, Pattern, Elementary, Snowflake, SoupCensus, Dungeon>;

class Figure;
struct Frame;

/// Receives an animation's frames in order. It may wait, and it throws to stop them.
using FrameSink = std::function<void(const Frame& frame)>;

/// Something that was made or read, with its looks: what every output is written from.
class Figure {
 public:
  /// Throws if the style does not suit the subject.
  explicit Figure(Subject subject, Style style = {});

  const Subject& subject() const { return subject_; }
  const Style& style() const { return style_; }
  /// The JSON that travels in the outputs; empty unless a `Recipe` made the figure.
  const std::string& recipe() const;

  /// Whether it can show how it came to be, as most figures that a `Recipe` made can.
  bool is_animated() const;
  double frames_per_second() const;
  /// Without an animation, the figure itself is the only frame.
  void play(const FrameSink& sink, const Context& context = {}) const;
  /// The population over time. Throws unless the figure is a pattern that a `Recipe` ran.
  std::vector<Census> history(const Context& context = {}) const;

 private:
  friend struct FigureInternals;
  struct Extras;

  Subject subject_;
  Style style_;
  std::shared_ptr<Extras> extras_;
};

struct Frame {
  Figure figure;
  /// A few words on what is happening, such as "generation 12".
  std::string caption;
  /// Counts from 1 to `count`.
  std::uint32_t number = 1;
  std::uint32_t count = 1;
};

}  // namespace mizmaze
