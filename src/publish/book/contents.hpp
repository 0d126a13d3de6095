#pragma once

#include <vector>

#include "publish/book/recipe_file.hpp"

// Which puzzles a book has: those that its recipe file lists, or new ones.

namespace mizmaze {

/// A book whose puzzles are still to be found.
struct BookRequest {
  BookOptions options;
  /// What its recipe file will say, but for the puzzles.
  RecipeFile file;
  /// The option for which the source's list gives way to new puzzles; null if it does not.
  const Option* chooses_anew_for = nullptr;
};

struct BookContents {
  RecipeFile file;
  std::vector<BookPuzzle> puzzles;
  /// Whether the source has a list that a person has edited.
  bool is_source_edited = false;
  bool keeps_source_list = false;
};

/// Resolves the options, and is quick. `source` is empty for a new book.
BookRequest resolve_book(const Settings& given, const RecipeFile& source, const Context& context);

BookContents find_contents(const BookRequest& request, const RecipeFile& source,
                           const Context& context);

}  // namespace mizmaze
