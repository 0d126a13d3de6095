#include "formats/pattern/notes.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/pattern/rle.hpp"
#include "formats/printer.hpp"

namespace mizmaze {
namespace {

constexpr std::string_view kNameLabel = "Name:";
constexpr std::string_view kAuthorLabel = "Author:";

/// One space parts a comment from its mark, and any more belong to it.
std::string after_mark(std::string_view text) {
  return std::string(text.substr(text.starts_with(' ') ? 1 : 0));
}

}  // namespace

std::vector<std::string> comments_in_title(const TextInput& input) {
  std::vector<std::string> comments;
  for (std::string_view line : split(input.title(), '\n')) {
    line = trim(line.substr(std::min(line.find_first_not_of("#= \t"), line.size())));
    if (!line.empty()) comments.emplace_back(line);
  }
  return comments;
}

void add_tagged_note(PatternNotes& notes, std::string_view line) {
  line = trim(line).substr(1);
  const char tag = line.empty() ? ' ' : line.front();
  if (tag == 'N' && notes.name.empty()) {
    notes.name = trim(line.substr(1));
  } else if (tag == 'O' && notes.author.empty()) {
    notes.author = trim(line.substr(1));
  } else {
    const bool is_tag = std::string_view("CcDNO").find(tag) != std::string_view::npos;
    notes.comments.push_back(after_mark(line.substr(is_tag ? 1 : 0)));
  }
}

void add_labeled_note(PatternNotes& notes, std::string_view text) {
  if (text.starts_with(kNameLabel) && notes.name.empty()) {
    notes.name = trim(text.substr(kNameLabel.size()));
  } else if (text.starts_with(kAuthorLabel) && notes.author.empty()) {
    notes.author = trim(text.substr(kAuthorLabel.size()));
  } else {
    notes.comments.push_back(after_mark(text));
  }
}

std::string on_one_line(std::string_view text) {
  std::string line(text);
  std::ranges::replace_if(line, [](char c) { return c == '\n' || c == '\r' || c == '\0'; }, ' ');
  return line;
}

void write_tagged_notes(const PatternNotes& notes, Sink& sink) {
  if (!notes.name.empty()) print(sink, "#N {}\n", on_one_line(notes.name));
  if (!notes.author.empty()) print(sink, "#O {}\n", on_one_line(notes.author));
  for (const std::string& comment : notes.comments)
    print(sink, "#C{}{}\n", comment.empty() ? "" : " ", on_one_line(comment));
}

void write_long_comment(std::string_view comment, Sink& sink) {
  for (std::size_t at = 0; at < comment.size(); at += kRleCommentPiece)
    print(sink, "{}{}\n", at == 0 ? "#C " : kRleContinuation, comment.substr(at, kRleCommentPiece));
}

// Editors add and drop spaces at the ends of lines, but every piece has the same length.
std::string piece_of_comment(std::string_view line) {
  std::string piece(line.substr(kRleContinuation.size()));
  piece.resize(kRleCommentPiece, ' ');
  return piece;
}

}  // namespace mizmaze
