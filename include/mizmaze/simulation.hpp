#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mizmaze/automaton.hpp"
#include "mizmaze/context.hpp"

namespace mizmaze {

/// The cells that are not in state 0, at one generation.
struct Census {
  std::uint64_t generation = 0;
  std::uint64_t population = 0;
  /// Their bounding box; 0x0 if there are none. A bounded grid counts from its top left cell.
  Bounds box;

  bool operator==(const Census&) const = default;
};

Census take_census(const Pattern& pattern);

/// Throws if the pattern is `scattered`, and so has no `cells` to show.
void check_is_dense(const Pattern& pattern);

class Plane;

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
  /// Its cells are unused while `plane_` holds them.
  Pattern pattern_;
  std::unique_ptr<Plane> plane_;
};

inline constexpr std::uint32_t kUsualIntervals = 20'000;

/// A census of the start, of the generation `steps` later, and at even intervals in between: of
/// each generation if `most_intervals` allows.
std::vector<Census> record_history(Pattern start, std::uint64_t steps,
                                   std::uint32_t most_intervals = kUsualIntervals,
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
/// A spaceship's speed, such as "c/4 diagonal" or "(2,1)c/6".
std::string speed_of(const Fate& fate);

}  // namespace mizmaze
