#include "formats/tiled/document/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/text_input.hpp"

namespace mizmaze {
namespace {

/// From the first element on: without the declaration, the document type and comments.
std::string_view after_prolog(std::string_view text) {
  while (text.starts_with("<?") || text.starts_with("<!")) {
    const std::size_t end = text.starts_with("<!--") ? text.find("-->") : 0;
    const std::size_t close = text.find('>', end);
    if (close == std::string_view::npos) return {};
    text = trim(text.substr(close + 1));
  }
  return text;
}

/// Inside a string, the key's second quote would have a backslash before it.
bool has_json_key(std::string_view text, std::string_view key) {
  const std::string quoted = fmt::format("\"{}\"", key);
  for (std::size_t at = text.find(quoted); at != std::string_view::npos;
       at = text.find(quoted, at + 1)) {
    if (trim(text.substr(at + quoted.size())).starts_with(':')) return true;
  }
  return false;
}

}  // namespace

bool is_tiled_map(std::string_view text) {
  text = trim(text);
  if (text.starts_with('{')) {
    return has_json_key(text, "layers") &&
           (has_json_key(text, "tilewidth") || has_json_key(text, "infinite"));
  }
  text = after_prolog(text);
  return text.starts_with("<map") && text.size() > 4 && is_space(text[4]);
}

XmlElement parse_tiled_file(const InputFile& file) {
  std::string text = decode_text(file);
  if (trim(text).starts_with('{')) return parse_tiled_json(text, file.name);
  return parse_xml(std::move(text), file.name);
}

std::optional<std::string> find_map_recipe(const InputFile& file) {
  return property_of(parse_tiled_file(file), kRecipeProperty);
}

double number_in(const XmlElement& element, std::string_view attribute, double otherwise) {
  if (!element.has(attribute)) return otherwise;
  if (const auto number = parse_number(trim(element.get(attribute)))) return *number;
  throw bad_input("the {} of a {} is {}, which is no number", attribute, element.name,
                  in_quotes(element.get(attribute)));
}

std::int64_t integer_in(const XmlElement& element, std::string_view attribute) {
  constexpr double kLargest = 0xffffffff;
  const double number = number_in(element, attribute);
  if (number == std::floor(number) && std::abs(number) <= kLargest)
    return static_cast<std::int64_t>(number);
  throw bad_input("the {} of a {} is {}, which is too large or not whole", attribute, element.name,
                  in_quotes(element.get(attribute)));
}

void set_number(XmlElement& element, std::string_view attribute, double value) {
  element.set(attribute, fmt::format("{}", value));
}

bool is_layer(const XmlElement& element) {
  return element.name == "layer" || element.name == "objectgroup" || element.name == "imagelayer" ||
         element.name == "group";
}

std::optional<std::string> property_of(const XmlElement& owner, std::string_view name) {
  const XmlElement* properties = owner.child("properties");
  if (properties == nullptr) return std::nullopt;
  for (const XmlElement& property : properties->children) {
    if (to_lower(property.get("name")) != name) continue;
    return property.has("value") ? std::string(property.get("value")) : property.text;
  }
  return std::nullopt;
}

void set_property(XmlElement& owner, std::string_view name, std::string value) {
  if (owner.child("properties") == nullptr) {
    if (value.empty()) return;
    owner.children.insert(owner.children.begin(), {.name = "properties"});
  }
  std::vector<XmlElement>& list = owner.child("properties")->children;
  auto place = std::ranges::find(list, name, [](const XmlElement& it) { return it.get("name"); });
  if (place != list.end()) place = list.erase(place);
  if (value.empty()) return;
  list.insert(place, {"property", {{"name", std::string(name)}, {"value", std::move(value)}}});
}

}  // namespace mizmaze
