#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mizmaze/io.hpp"

namespace mizmaze {

struct XmlAttribute {
  std::string name;
  std::string value;
  /// Whether it came from JSON as something other than a string, and goes back there as it is.
  bool is_json = false;
};

/// The name of an element that stands for a comment, which is its text.
inline constexpr std::string_view kXmlComment = "!--";

/// A tree of elements in which text and children do not take turns.
struct XmlElement {
  std::string name;
  std::vector<XmlAttribute> attributes;
  std::vector<XmlElement> children;
  std::string text;

  bool has(std::string_view attribute) const;
  /// Empty if there is no such attribute.
  std::string_view get(std::string_view attribute) const;
  void set(std::string_view attribute, std::string value);
  void erase(std::string_view attribute);

  /// The first of that name; null if there is none.
  const XmlElement* child(std::string_view child_name) const;
  XmlElement* child(std::string_view child_name);
};

/// Far more than a map needs, and little enough that the tree can be walked by recursion.
inline constexpr int kDeepestElement = 100;

/// The root of a document in UTF-8. Throws if it is not well formed. No entity is ever fetched.
XmlElement parse_xml(std::string text, const std::string& file_name);

void write_xml(const XmlElement& root, Sink& sink);

/// XML has no way to write most control characters, broken UTF-8, U+FFFE or U+FFFF. Each becomes
/// the replacement character.
std::string xml_characters(std::string_view text);
/// Likewise, and made safe for an element's content or an attribute in quotes.
std::string escape_xml(std::string_view text);

}  // namespace mizmaze
