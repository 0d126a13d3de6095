#include "formats/xml_text.hpp"

#include <algorithm>
#include <array>

namespace mizmaze {
namespace {

struct Entity {
  char character;
  std::string_view spelling;
};

constexpr std::array<Entity, 5> kEntities{
    {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}, {'\'', "&apos;"}}};

}  // namespace

std::string escape_xml(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    const auto* entity = std::ranges::find(kEntities, c, &Entity::character);
    escaped += entity == kEntities.end() ? std::string_view(&c, 1) : entity->spelling;
  }
  return escaped;
}

std::string unescape_xml(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const auto* entity = std::ranges::find_if(
        kEntities, [&](const Entity& candidate) { return text.starts_with(candidate.spelling); });
    const bool is_entity = entity != kEntities.end();
    plain += is_entity ? entity->character : text.front();
    text.remove_prefix(is_entity ? entity->spelling.size() : 1);
  }
  return plain;
}

}  // namespace mizmaze
