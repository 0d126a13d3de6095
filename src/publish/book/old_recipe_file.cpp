#include "publish/book/old_recipe_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/errors.hpp"
#include "base/platform/paths.hpp"
#include "base/text.hpp"
#include "publish/book/options.hpp"

namespace mizmaze {
namespace {

Error would_lose(std::string_view file_name, const Message& what) {
  return bad_input("this book would replace {}, {}\ngive the PDF another name, or add --force",
                   printable(file_name), what);
}

bool is_choosing(const Option& option) {
  return std::ranges::count(choosing_options(), &option) > 0;
}

}  // namespace

OldRecipeFile::OldRecipeFile(const Sink& pdf, const InputFile* source, const Context& context) {
  if (context.force) return;
  if (source != nullptr && are_one_file(pdf.path(), source->path))
    throw would_lose(source->name, "which is the same file as its PDF");
  const std::optional<InputFile> file = pdf.read_beside(kRecipeFileSuffix);
  if (!file || file->content.empty()) return;
  if (are_one_file(pdf.path(), file->path))
    throw would_lose(file->name, "which is the same file as its PDF");
  // By content, since it may have come through a link, a copy or a pipe.
  is_source_ = source != nullptr && source->content == file->content;
  try {
    old_ = read_recipe_file(*file);
  } catch (const Error&) {
    throw would_lose(file->name, "which is not a book's recipe, or is damaged");
  }
}

void OldRecipeFile::check_options_survive(const BookRequest& request, const Settings& given) const {
  if (!old_) return;
  for (const auto& [name, setting] : old_->options) {
    const Option& option = *book_command().find(name);
    if (value_in(old_->options, option) == value_in(request.file.options, option)) continue;
    // The file that the book is made from may get new page options, and a count that fits its list.
    const bool is_update = is_choosing(option)
                               ? name == "count" && request.chooses_anew_for == nullptr
                               : given.contains(name);
    if (is_source_ && is_update) continue;
    if (setting.texts.empty()) throw would_lose(old_->name, compose("which has other --{}", name));
    const std::string value = fmt::format("{}", fmt::join(setting.texts, ","));
    throw would_lose(old_->name, compose("whose --{} is {}", name, in_quotes(value)));
  }
  for (const auto& note : old_->notes) {
    if (std::ranges::count(request.file.notes, note) == 0)
      throw would_lose(old_->name, compose("which has a key {}", in_quotes(note.first)));
  }
}

void OldRecipeFile::check_puzzles_survive(const BookRequest& request,
                                          const BookContents& contents) const {
  if (!old_ || old_->puzzles.empty() || old_->puzzles == contents.file.puzzles) return;
  if (is_source_ && contents.keeps_source_list) return;
  // An option that was edited in the file itself has asked for new puzzles there.
  const Option* cause = request.chooses_anew_for;
  if (is_source_ && !contents.is_source_edited && cause != nullptr &&
      value_in(old_->options, *cause) == value_in(request.file.options, *cause))
    return;
  throw would_lose(old_->name, "which lists other puzzles");
}

}  // namespace mizmaze
