#include "formats/data/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace mizmaze {

void Report::add_null_if_missing(std::string_view key) {
  if (std::ranges::count(lines_, key, &Line::key) == 0) lines_.push_back({key, "", "null"});
}

void Report::remove(std::string_view key) {
  std::erase_if(lines_, [&](const Line& line) { return line.key == key; });
}

void Report::add_count(std::string_view key, std::uint64_t count) {
  lines_.push_back({key, with_commas(count), std::to_string(count)});
}

void Report::add_coordinate(std::string_view key, std::int64_t coordinate) {
  lines_.push_back({key, std::to_string(coordinate), std::to_string(coordinate)});
}

void Report::add_number(std::string_view key, double number) {
  lines_.push_back({key, number_text(number), number_text(number)});
}

void Report::add_flag(std::string_view key, bool flag) {
  lines_.push_back({key, flag ? "yes" : "no", flag ? "true" : "false"});
}

void Report::add_word(std::string_view key, std::string_view word) {
  lines_.push_back({key, std::string(word), fmt::format("\"{}\"", word)});
}

std::string Report::text() const {
  std::string text;
  for (const Line& line : lines_) {
    if (line.text.empty()) continue;
    std::string label(line.key);
    std::ranges::replace(label, '_', ' ');
    text += fmt::format("{:<17}{}\n", label, line.text);
  }
  return text;
}

std::string Report::json(std::string_view file_name) const {
  std::vector<std::string> members;
  if (!file_name.empty()) {
    std::string escaped;
    for (const char c : printable(file_name))
      escaped.append(c == '"' || c == '\\' ? 1 : 0, '\\') += c;
    members.push_back(fmt::format(R"("file": "{}")", escaped));
  }
  for (const Line& line : lines_) members.push_back(fmt::format("\"{}\": {}", line.key, line.json));
  return fmt::format("{{{}}}\n", fmt::join(members, ", "));
}

}  // namespace mizmaze
