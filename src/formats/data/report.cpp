#include "formats/data/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "formats/data/json_writer.hpp"

namespace mizmaze {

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
    std::string label(line.key);
    std::ranges::replace(label, '_', ' ');
    text += fmt::format("{:<17}{}\n", label, line.text);
  }
  return text;
}

std::string Report::json() const {
  StringSink sink;
  JsonWriter json(sink);
  for (const Line& line : lines_) json.key(line.key).raw(line.json);
  json.finish();
  return std::move(sink.text);
}

}  // namespace mizmaze
