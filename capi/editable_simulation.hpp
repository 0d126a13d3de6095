#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "mizmaze/figure.hpp"
#include "mizmaze/simulation.hpp"

namespace mizmaze::capi {

/// A simulation whose cells and rule can be changed, and which keeps up the ages that it came with.
class EditableSimulation {
 public:
  EditableSimulation(const Pattern& start, Style style);

  /// If this throws, only `clear` makes it usable again.
  void step(std::uint64_t generations, const Context& context);
  void clear();

  Census census() const { return running().census(); }
  /// Empty on the unbounded plane.
  std::optional<Size> grid_size() const { return grid_size_; }
  const Rule& rule() const { return rule_; }
  Figure figure() const;

  void read(const Bounds& window, std::span<std::uint8_t> states) const;
  /// If these two throw, nothing has changed.
  void write(const Bounds& window, std::span<const std::uint8_t> states);
  void set_rule(const Rule& rule);

 private:
  const Simulation& running() const;
  /// With its ages.
  Pattern pattern() const;
  void go_on_from(Pattern pattern);

  Style style_;
  Rule rule_;
  Wrap wrap_;
  std::optional<Size> grid_size_;
  bool keeps_ages_;
  std::optional<Ages> ages_;
  std::optional<Simulation> simulation_;
};

}  // namespace mizmaze::capi
