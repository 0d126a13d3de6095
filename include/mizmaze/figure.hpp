#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "mizmaze/automaton.hpp"
#include "mizmaze/cave.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/findings.hpp"
#include "mizmaze/maze.hpp"
#include "mizmaze/simulation.hpp"
#include "mizmaze/snowflake.hpp"
#include "mizmaze/style.hpp"

namespace mizmaze {

using Subject = std::variant<Maze, Cave, Pattern, Elementary, Snowflake>;

class Figure;
struct Frame;

/// Receives an animation's frames in order. It may wait, and it throws to stop them.
using FrameSink = std::function<void(const Frame& frame)>;

/// How a figure came to be. No frame is made until it is played, and then only one at a time.
struct Animation {
  /// Makes at most `most_frames` frames, all of one size, and the last shows the finished figure.
  std::function<void(const Figure& finished, std::uint32_t most_frames, const FrameSink& sink,
                     const Context& context)>
      produce;
  std::uint32_t most_frames = 100;
  double frames_per_second = 20;
  /// For a pattern: the same run in numbers. It has at least one census.
  std::function<std::vector<Census>(const Figure& finished, const Context& context)> history;
};

/// Something that was made or read, with its looks: what every output is written from.
class Figure {
 public:
  /// `recipe` is the JSON that travels in the outputs. Throws if the style does not suit the
  /// subject.
  explicit Figure(Subject subject, Style style = {}, std::string recipe = {},
                  std::optional<Animation> animation = {});
  /// With findings that are given instead of worked out, as when a frame shows only a part of them.
  Figure(Subject subject, Style style, Findings findings);

  const Subject& subject() const { return subject_; }
  const Style& style() const { return style_; }
  const std::string& recipe() const { return recipe_; }
  /// Worked out when first asked for, since outputs that hold only the cells never ask.
  const Findings& findings(const Context& context = {}) const;

  const std::optional<Animation>& animation() const { return animation_; }
  /// Without an animation, the figure itself is the only frame.
  void play(const FrameSink& sink, const Context& context = {}) const;
  /// The population over time. Throws unless the figure is a pattern that was run.
  std::vector<Census> history(const Context& context = {}) const;

 private:
  struct LazyFindings;

  Subject subject_;
  Style style_;
  std::string recipe_;
  std::shared_ptr<LazyFindings> findings_;
  std::optional<Animation> animation_;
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
