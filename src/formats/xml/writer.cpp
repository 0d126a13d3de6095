#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "formats/xml/element.hpp"

namespace mizmaze {
namespace {

/// A reader would turn a tab or a line break that is written plainly into a space.
std::string attribute_text(std::string_view value) {
  std::string text;
  for (const char c : escape_xml(value)) {
    if (is_space(c) && c != ' ') {
      text += fmt::format("&#{};", int{c});
    } else {
      text += c;
    }
  }
  return text;
}

void write_element(const XmlElement& element, std::size_t depth, Sink& sink) {
  const std::string indent(depth, ' ');
  if (element.name == kXmlComment) {
    sink.write(fmt::format("{}<!--{}-->\n", indent, element.text));
    return;
  }
  sink.write(indent + '<' + element.name);
  for (const XmlAttribute& attribute : element.attributes)
    sink.write(fmt::format(" {}=\"{}\"", attribute.name, attribute_text(attribute.value)));
  if (element.text.empty() && element.children.empty()) {
    sink.write("/>\n");
    return;
  }
  sink.write(">");
  sink.write(escape_xml(element.text));
  if (!element.children.empty()) {
    sink.write("\n");
    for (const XmlElement& child : element.children) write_element(child, depth + 1, sink);
    sink.write(indent);
  }
  sink.write(fmt::format("</{}>\n", element.name));
}

}  // namespace

std::string xml_characters(std::string_view text) {
  constexpr std::string_view kReplacement = "\xef\xbf\xbd";
  const auto is_plain = [](char c) { return (c >= ' ' && c <= '~') || c == '\n'; };
  if (std::ranges::all_of(text, is_plain)) return std::string(text);
  std::string allowed;
  while (!text.empty()) {
    const std::string_view character = take_character(text);
    const char32_t code = code_point(character).value_or(0);
    const bool is_allowed = (code >= ' ' && code != 0xfffe && code != 0xffff) || code == '\t' ||
                            code == '\n' || code == '\r';
    allowed += is_allowed ? character : kReplacement;
  }
  return allowed;
}

std::string escape_xml(std::string_view text) {
  constexpr std::string_view kSpecial = "&<>\"'";
  constexpr std::array<std::string_view, 5> kEntities{"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
  std::string escaped;
  for (const char c : xml_characters(text)) {
    const std::size_t special = kSpecial.find(c);
    escaped += special == std::string_view::npos ? std::string_view(&c, 1) : kEntities.at(special);
  }
  return escaped;
}

void write_xml(const XmlElement& root, Sink& sink) {
  sink.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  write_element(root, 0, sink);
}

}  // namespace mizmaze
