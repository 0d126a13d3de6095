#pragma once

#include <cstddef>

#include "automaton/aligned_words.hpp"
#include "automaton/stencil.hpp"
#include "automaton/word.hpp"

namespace mizmaze {

/// Runs a strip of cells that is one word wide. Each step spoils a cell on every side of it.
class ColumnStepper {
 public:
  /// The stencil steps blocks.
  ColumnStepper(Stencil stencil, std::size_t planes, std::size_t most_rows);

  Word* rows(std::size_t plane) { return columns_.data() + plane * column_length_; }

  /// Takes the first `count` rows. Afterward row y holds what row `y + steps` has become.
  void run(std::size_t count, int steps) {
    if (stencil_.run_column) {
      stencil_.run_column({rows(0), count, steps, column_length_});
    } else {
      run_as_block(count, steps);
    }
  }

 private:
  void run_as_block(std::size_t count, int steps);

  Stencil stencil_;
  std::size_t planes_;
  std::size_t column_length_;
  std::size_t block_length_;
  AlignedWords columns_;
  AlignedWords blocks_;
};

}  // namespace mizmaze
