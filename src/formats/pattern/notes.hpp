#pragma once

#include <string_view>

#include <string>
#include <vector>
#include "formats/text_input.hpp"
#include "mizmaze/pattern.hpp"

// A pattern's name, author and comments, as its file's lines give them.

namespace mizmaze {

/// The lines of a title above the pattern, as comments.
std::vector<std::string> comments_in_title(const TextInput& input);

/// A line such as `#N Glider`, `#O Richard K. Guy` or `#C A comment`. A second name or author is a
/// comment, and so is a line with any other letter.
void add_tagged_note(PatternNotes& notes, std::string_view line);

/// The text of a comment, which may start with `Name:` or `Author:`.
void add_labeled_note(PatternNotes& notes, std::string_view text);

/// With spaces for line breaks, which would end a comment.
std::string on_one_line(std::string_view text);

/// As such tagged lines. They stay whole, since other programs would not rejoin a link.
void write_tagged_notes(const PatternNotes& notes, Sink& sink);

/// Cuts a comment of ASCII into lines that any reader takes.
void write_long_comment(std::string_view comment, Sink& sink);
/// What one of those lines holds.
std::string piece_of_comment(std::string_view line);

}  // namespace mizmaze
