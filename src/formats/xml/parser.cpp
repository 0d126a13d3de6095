#include <algorithm>
#include <pugixml.hpp>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/xml/element.hpp"

namespace mizmaze {
namespace {

XmlElement element_of(pugi::xml_node node, int depth, const std::string& file_name) {
  if (depth > kDeepestElement)
    throw bad_input("{} is nested more than {} deep", file_name, kDeepestElement);
  XmlElement element{.name = node.name()};
  for (const pugi::xml_attribute attribute : node.attributes())
    element.attributes.push_back({attribute.name(), attribute.value()});
  for (const pugi::xml_node child : node.children()) {
    if (child.type() == pugi::node_element) {
      element.children.push_back(element_of(child, depth + 1, file_name));
    } else if (child.type() == pugi::node_comment) {
      element.children.push_back({.name = std::string(kXmlComment), .text = child.value()});
    } else {
      element.text += child.value();
    }
  }
  return element;
}

}  // namespace

XmlElement parse_xml(std::string text, const std::string& file_name) {
  pugi::xml_document document;
  const pugi::xml_parse_result result = document.load_buffer(
      text.data(), text.size(),
      pugi::parse_default | pugi::parse_comments | pugi::parse_ws_pcdata_single);
  if (!result) {
    const std::string_view before = std::string_view(text).substr(0, result.offset);
    throw bad_input("{}:{}: the XML is damaged: {}", file_name,
                    std::ranges::count(before, '\n') + 1, to_lower(result.description()));
  }
  text = std::string();
  return element_of(document.document_element(), 0, file_name);
}

}  // namespace mizmaze
