#include "formats/engines/godot_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/platform/paths.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "formats/engines/export_parts.hpp"

namespace mizmaze {
namespace {

std::optional<std::string> string_after(std::string_view text, std::string_view words) {
  const std::size_t at = text.find(words);
  if (at == std::string_view::npos) return std::nullopt;
  return leading_string(text.substr(at + words.size()));
}

}  // namespace

bool names_a_scene(const std::string& path) {
  return to_lower(extension_of(path)) == ".tscn";
}

bool scene_uses_file(std::string_view scene, std::string_view file_name) {
  return std::ranges::any_of(split(scene, '\n'), [&](std::string_view line) {
    if (!line.starts_with("[ext_resource ")) return false;
    return split(string_after(line, " path=").value_or(""), '/').back() == file_name;
  });
}

std::optional<std::string> scene_metadata(std::string_view scene, std::string_view name) {
  return string_after(scene, fmt::format("\nmetadata/{} = ", name));
}

std::string NodeNames::take(std::string_view wanted) {
  constexpr std::string_view kReserved = ".:@/\"%";
  std::string name = wanted.empty() ? "_" : well_formed_utf8(wanted);
  std::ranges::replace_if(
      name, [&](char c) { return kReserved.find(c) != std::string_view::npos; }, '_');
  const std::uint32_t use = ++uses_[name];
  return use == 1 ? name : take(fmt::format("{} {}", name, use));
}

}  // namespace mizmaze
