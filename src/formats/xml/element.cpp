#include "formats/xml/element.hpp"

#include <algorithm>
#include <utility>

namespace mizmaze {

bool XmlElement::has(std::string_view attribute) const {
  return std::ranges::find(attributes, attribute, &XmlAttribute::name) != attributes.end();
}

std::string_view XmlElement::get(std::string_view attribute) const {
  const auto found = std::ranges::find(attributes, attribute, &XmlAttribute::name);
  return found == attributes.end() ? std::string_view() : found->value;
}

void XmlElement::set(std::string_view attribute, std::string value) {
  const auto found = std::ranges::find(attributes, attribute, &XmlAttribute::name);
  XmlAttribute& place = found == attributes.end() ? attributes.emplace_back() : *found;
  place = {std::string(attribute), std::move(value)};
}

void XmlElement::erase(std::string_view attribute) {
  std::erase_if(attributes, [&](const XmlAttribute& it) { return it.name == attribute; });
}

const XmlElement* XmlElement::child(std::string_view child_name) const {
  const auto found = std::ranges::find(children, child_name, &XmlElement::name);
  return found == children.end() ? nullptr : &*found;
}

XmlElement* XmlElement::child(std::string_view child_name) {
  const auto found = std::ranges::find(children, child_name, &XmlElement::name);
  return found == children.end() ? nullptr : &*found;
}

}  // namespace mizmaze
