#pragma once

#include <string>
#include <vector>

#include "maze/paper/names_as_shapes.hpp"
#include "publish/book/layout.hpp"

namespace mizmaze {

/// Mazes in the shape of pupils' names. A short name gets finer cells than a long one, so that all
/// have about as many, and can be equally hard.
class NameMazes {
 public:
  /// Throws if a name is too long for the page.
  NameMazes(const BookOptions& options, const BookLayout& layout, const Context& context);

  BookPuzzle choose(std::uint32_t place, std::uint32_t attempt) const;

 private:
  struct Lettering {
    FittedWords words;
    /// At the size of `words`.
    double cells;
  };

  const BookOptions& options_;
  Size most_;
  std::vector<Lettering> letterings_;
  double cells_ = 0;
  double aim_ = 0;
};

}  // namespace mizmaze
