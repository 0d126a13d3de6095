// Without pugixml, which comes only compiled. RapidXML is nothing but a header.

#include <algorithm>
#include <cstdint>
#include <memory>
#include <rapidxml/rapidxml.hpp>

#include "base/errors.hpp"
#include "formats/xml/element.hpp"

namespace mizmaze {
namespace {

struct NestedTooDeeply : std::exception {};

thread_local std::uintptr_t stack_before_parsing = 0;

/// RapidXML recurses without a limit. It calls back only for memory, which it needs every few
/// hundred elements, so this is where the stack is watched.
void* allocate_unless_deep(std::size_t bytes) {
  constexpr std::uintptr_t kMostStack = std::uintptr_t{1} << 16;
  const auto here = reinterpret_cast<std::uintptr_t>(&bytes);
  if (std::max(here, stack_before_parsing) - std::min(here, stack_before_parsing) > kMostStack)
    throw NestedTooDeeply();
  return ::operator new(bytes);
}

XmlElement element_of(const rapidxml::xml_node<>& node, int depth) {
  if (depth > kDeepestElement) throw NestedTooDeeply();
  XmlElement element{.name = node.name()};
  for (const auto* it = node.first_attribute(); it != nullptr; it = it->next_attribute())
    element.attributes.push_back({it->name(), it->value()});
  for (const auto* child = node.first_node(); child != nullptr; child = child->next_sibling()) {
    if (child->type() == rapidxml::node_element) {
      element.children.push_back(element_of(*child, depth + 1));
    } else if (child->type() == rapidxml::node_comment) {
      element.children.push_back({.name = std::string(kXmlComment), .text = child->value()});
    } else {
      element.text += child->value();
    }
  }
  return element;
}

}  // namespace

XmlElement parse_xml(std::string text, const std::string& file_name) {
  const auto document = std::make_unique<rapidxml::xml_document<>>();
  stack_before_parsing = reinterpret_cast<std::uintptr_t>(&document);
  document->set_allocator(allocate_unless_deep, [](void* block) { ::operator delete(block); });
  try {
    document->parse<rapidxml::parse_validate_closing_tags | rapidxml::parse_comment_nodes>(
        text.data());
    for (const auto* node = document->first_node(); node != nullptr; node = node->next_sibling()) {
      if (node->type() == rapidxml::node_element) return element_of(*node, 0);
    }
  } catch (const rapidxml::parse_error& error) {
    throw bad_input("{}: the XML is damaged: {}", file_name, error.what());
  } catch (const NestedTooDeeply&) {
    throw bad_input("{} is nested more than {} deep", file_name, kDeepestElement);
  }
  throw bad_input("{}: the XML is damaged: it has no element", file_name);
}

}  // namespace mizmaze
