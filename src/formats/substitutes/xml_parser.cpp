// Without pugixml, which comes only compiled. RapidXML is nothing but a header.

#include <algorithm>
#include <memory>
#include <rapidxml/rapidxml.hpp>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/xml/element.hpp"

namespace mizmaze {
namespace {

/// The text after the first `end`; empty if there is none.
std::string_view past(std::string_view text, std::string_view end) {
  const std::size_t at = text.find(end);
  return at == std::string_view::npos ? std::string_view() : text.substr(at + end.size());
}

/// From an opening tag's name to its closing `>` or `/>`, which an attribute's value may hold too.
std::string_view from_end_of_tag(std::string_view text) {
  std::size_t at = text.find_first_of(" \t\n\r/>");
  while ((at = text.find_first_of("=/>", at)) != std::string_view::npos && text[at] == '=') {
    text = trim(text.substr(at + 1));
    if (!text.empty()) text = past(text.substr(1), text.substr(0, 1));
    at = 0;
  }
  return text.substr(std::min(at, text.size()));
}

/// RapidXML recurses without a limit, so the depth is counted first.
void check_depth(std::string_view text, const std::string& file_name) {
  int depth = 0;
  while (!(text = past(text, "<")).empty()) {
    if (text.starts_with("!--")) {
      text = past(text.substr(3), "-->");
    } else if (text.starts_with("![CDATA[")) {
      text = past(text, "]]>");
    } else if (text.starts_with('?')) {
      text = past(text.substr(1), "?>");
    } else if (text.starts_with('!')) {
      if (text.substr(0, text.find('>')).find('[') != std::string_view::npos)
        throw bad_input("{} declares parts of its own document type; remove them", file_name);
      text = past(text, ">");
    } else if (text.starts_with('/')) {
      --depth;
    } else {
      text = from_end_of_tag(text);
      if (!text.starts_with('/') && ++depth > kDeepestElement)
        throw bad_input("{} is nested more than {} deep", file_name, kDeepestElement);
    }
  }
}

XmlElement element_of(const rapidxml::xml_node<>& node) {
  XmlElement element{.name = node.name()};
  for (const auto* it = node.first_attribute(); it != nullptr; it = it->next_attribute())
    element.attributes.push_back({it->name(), it->value()});
  for (const auto* child = node.first_node(); child != nullptr; child = child->next_sibling()) {
    if (child->type() == rapidxml::node_element) {
      element.children.push_back(element_of(*child));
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
  check_depth(text, file_name);
  try {
    document->parse<rapidxml::parse_validate_closing_tags | rapidxml::parse_comment_nodes>(
        text.data());
    for (const auto* node = document->first_node(); node != nullptr; node = node->next_sibling()) {
      if (node->type() == rapidxml::node_element) return element_of(*node);
    }
  } catch (const rapidxml::parse_error& error) {
    throw bad_input("{}: the XML is damaged: {}", file_name, error.what());
  }
  throw bad_input("{}: the XML is damaged: it has no element", file_name);
}

}  // namespace mizmaze
