#pragma once

#include "formats/data/flat_json.hpp"
#include "formats/data/json_writer.hpp"
#include "mizmaze/rule.hpp"

namespace mizmaze {

// A rule in saved JSON.

inline void write_saved_rule(JsonWriter& json, const Rule& rule) {
  json.key("rule").text(rule.to_string());
  if (!rule.file_text().empty()) json.key("rule_file").text(rule.file_text());
}

inline Rule read_saved_rule(const FlatJson& json) {
  return Rule::parse(json.text(json.has("rule_file") ? "rule_file" : "rule"));
}

}  // namespace mizmaze
