#include "formats/data/json_text.hpp"

#include <nlohmann/json.hpp>

namespace mizmaze {

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', /*ensure_ascii=*/false,
                                   nlohmann::json::error_handler_t::replace);
}

}  // namespace mizmaze
