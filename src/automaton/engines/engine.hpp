#pragma once

#include <cstdint>
#include <memory>

#include "mizmaze/context.hpp"
#include "mizmaze/error.hpp"
#include "mizmaze/simulation.hpp"

namespace mizmaze {

/// Holds a pattern's cells, and runs them. All engines give the same cells.
class Engine {
 public:
  Engine() = default;
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  virtual ~Engine() = default;

  virtual void advance(const BigInt& steps, const Context& context) = 0;

  virtual BigCensus census() const = 0;
  virtual Cells cells_in(const BigPosition& corner, Size size) const = 0;
  /// Gives a pattern these cells and their place, in the form that is quickest.
  virtual void copy_cells_to(Pattern& pattern) const = 0;
  /// Likewise, for an engine that is used no more.
  virtual void move_cells_to(Pattern& pattern) { copy_cells_to(pattern); }
};

/// Whether tiles and HashLife can run it. All else runs on one box of cells.
bool has_choice_of_engines(const Pattern& pattern);

/// The pattern is `ready_to_run`. The engine may take its cells, and leaves the rest.
std::unique_ptr<Engine> make_engine(Pattern& start, const EngineOptions& options);

Error too_long_without_hashlife();
/// For an engine that works out every generation. A caller may ask for 2^64 - 1, and cancel.
std::uint64_t checked_plain_steps(const BigInt& steps);

Error out_of_room(const BigInt& generation, std::uint64_t memory_bytes);

/// For a part of a run: it reports its own progress as that from one share of the whole to another.
Context as_part_of(const Context& context, double first_share, double last_share);

}  // namespace mizmaze
