#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "mizmaze/context.hpp"
#include "mizmaze/pattern.hpp"

namespace mizmaze {

/// A pattern in the form in which it runs, for looking at it between steps.
class Simulation {
 public:
  explicit Simulation(Pattern start);
  Simulation(Simulation&&) noexcept;
  Simulation& operator=(Simulation&&) noexcept;
  ~Simulation();

  /// If this throws, the simulation is of no further use.
  void advance(std::uint64_t steps, const Context& context = {});

  std::uint64_t generation() const { return pattern_.generation; }
  Census census() const;
  Pattern pattern() const&;
  Pattern pattern() &&;
  /// On the unbounded plane, just the cells in a window. A bounded grid is always whole.
  Pattern pattern_in(const Bounds& window) const;

 private:
  class Unbounded;

  /// Its cells are unused while `plane_` holds them.
  Pattern pattern_;
  std::unique_ptr<Unbounded> plane_;
};

/// A census of the start, of the generation `steps` later, and at even intervals in between: of
/// each generation if `most_intervals` allows. Left out, there are enough for a smooth chart.
std::vector<Census> record_history(Pattern start, std::uint64_t steps,
                                   std::optional<std::uint32_t> most_intervals = {},
                                   const Context& context = {});

/// Empty if the pattern does not settle within `most_steps` generations.
std::optional<Fate> find_fate(const Pattern& start, std::uint64_t most_steps,
                              const Context& context = {});

/// The pattern at its first repeat, or where it dies out or its population becomes periodic, with
/// its `fate`. Throws `Fault::NoAnswer` if it does not settle within `most_steps` generations.
Pattern advance_until_stable(Pattern pattern, std::uint64_t most_steps,
                             const Context& context = {});

/// Such as "still life" or "spaceship".
std::string_view name_of(Fate::Kind kind);

}  // namespace mizmaze
