#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <vector>
#include "formats/xml/element.hpp"

// The other files that a map names: tilesets, templates, pictures and properties of the type
// "file".

namespace mizmaze {

/// The folder from which a file's links count. Empty for standard input, for bytes that were handed
/// over and for a file that a recipe carries, whose links are therefore never followed.
std::string folder_for_links(const std::string& path);

/// Empty if the folder is.
std::string linked_path(const std::string& folder, std::string_view link);

/// Empty unless the path names a regular file.
std::optional<InputFile> read_if_there(const std::string& path);

/// Whether two paths lead to one place, where there need not be a file yet.
bool is_same_place(const std::string& a, const std::string& b);

/// A file's name as a link from its own folder.
std::string link_to_name(std::string name);

/// The attribute of this element that holds a link; empty if it has none.
std::string_view link_attribute(const XmlElement& element);

/// Makes all links in the tree lead to the same files from another folder.
void move_links(XmlElement& element, const std::string& from, const std::string& to);

/// The paths of the tilesets, templates and pictures that a map is drawn with, near or far.
std::vector<std::string> art_of_map(const InputFile& map);

}  // namespace mizmaze
