#pragma once

#include <optional>

#include "publish/book/contents.hpp"

namespace mizmaze {

/// The recipe file that already lies beside a book's PDF. Each step throws if replacing it would
/// lose anything, so that the refusal comes as early as it can.
class OldRecipeFile {
 public:
  /// `source` is the file that the book is made from, or null.
  OldRecipeFile(const Sink& pdf, const InputFile* source, const Context& context);

  void check_options_survive(const BookRequest& request, const Settings& given) const;
  void check_puzzles_survive(const BookRequest& request, const BookContents& contents) const;

 private:
  /// Empty if there is nothing to protect.
  std::optional<RecipeFile> old_;
  bool is_source_ = false;
};

}  // namespace mizmaze
