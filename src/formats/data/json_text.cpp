#include "formats/data/json_text.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace mizmaze {

std::string well_formed_utf8(std::string_view text) {
  return nlohmann::json::parse(json_string(text)).get<std::string>();
}

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', /*ensure_ascii=*/false,
                                   nlohmann::json::error_handler_t::replace);
}

std::optional<double> parse_long_number(std::string_view text) {
  const nlohmann::json value = nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false);
  return value.is_number() ? value.get<double>() : parse_number(trim(text));
}

}  // namespace mizmaze
