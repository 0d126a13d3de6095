#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/data/json_text.hpp"
#include "formats/xml/element.hpp"
#include "formats/xml_text.hpp"

namespace mizmaze {
namespace {

/// A reader would turn a tab or a line break that is written plainly into a space.
std::string attribute_text(std::string_view value) {
  std::string text;
  for (const char c : escape_xml(xml_characters(value))) {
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
  sink.write(escape_xml(xml_characters(element.text)));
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
  for (const char c : well_formed_utf8(text)) {
    const bool is_allowed =
        static_cast<unsigned char>(c) >= ' ' || c == '\t' || c == '\n' || c == '\r';
    allowed += is_allowed ? std::string_view(&c, 1) : kReplacement;
    if (allowed.ends_with("\xef\xbf\xbe") || allowed.ends_with("\xef\xbf\xbf"))
      allowed.back() = kReplacement.back();
  }
  return allowed;
}

void write_xml(const XmlElement& root, Sink& sink) {
  sink.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  write_element(root, 0, sink);
}

}  // namespace mizmaze
