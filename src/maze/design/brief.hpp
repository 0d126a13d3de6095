#pragma once

#include <cstdint>
#include <optional>

#include "analysis/survey.hpp"
#include "mizmaze/error.hpp"
#include "mizmaze/make_maze.hpp"

namespace mizmaze {

/// How far a maze is from what was asked; 0 where it is all that.
struct Shortfall {
  /// In what a good puzzle must have.
  double needs = 0;
  /// In what a narrow outline may not allow.
  double wishes = 0;

  double total() const { return needs + wishes; }
  bool is_better_than(const Shortfall& other) const {
    return (needs > 0) == (other.needs > 0) ? total() < other.total() : other.needs > 0;
  }
};

/// What a designer works toward.
class Brief {
 public:
  static constexpr double kMostBehindGoal = 0.1;

  /// `first` is of the maze as it was carved, which already has the grade that is required.
  Brief(const MazeRequirements& requirements, std::uint64_t cells, const Survey& first,
        bool keeps_solution);

  Shortfall judge(const Survey& survey) const;
  /// What one missing fork adds to a shortfall.
  double cost_of_a_fork() const;
  /// Says which need the best maze did not meet, and what to change.
  Error failure(const Survey& best) const;

 private:
  MazeRequirements requirements_;
  std::uint64_t cells_;
  std::uint64_t forks_;
  std::uint64_t lures_;
  std::optional<Range<double>> graded_difficulty_;
  bool keeps_solution_;
};

/// At least 2, and half the root of the cells.
std::uint64_t forks_needed(std::uint64_t cells);

}  // namespace mizmaze
