#include "formats/tiled/writing/sheet_beside.hpp"

#include <algorithm>
#include <set>
#include <system_error>

#include "base/errors.hpp"
#include "base/platform/paths.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "formats/autotile/blob.hpp"
#include "formats/engines/godot_text.hpp"
#include "formats/picture/png.hpp"
#include "formats/tiled/document/document.hpp"
#include "formats/tiled/document/links.hpp"
#include "formats/tiled/reading/facts.hpp"
#include "formats/tiled/tile_sheet.hpp"

namespace mizmaze {
namespace {

bool links_to_picture(const XmlElement& element, const std::string& folder,
                      const std::string& picture) {
  if (element.name == "image")
    return is_same_place(linked_path(folder, element.get("source")), picture);
  return std::ranges::any_of(element.children, [&](const XmlElement& child) {
    return links_to_picture(child, folder, picture);
  });
}

bool file_uses_picture(const std::string& path, const std::string& picture) {
  try {
    const std::optional<InputFile> file = read_if_there(path);
    if (file && names_a_scene(path)) return scene_uses_file(file->content, file_name_of(picture));
    return file && links_to_picture(parse_tiled_file(*file), folder_for_links(path), picture);
  } catch (const Error&) {
    return false;
  }
}

std::string name_in_folder(const std::string& path) {
  return printable(file_name_of(path));
}

std::string fingerprint_of_file(std::string_view content) {
  return Digest().add(content).text();
}

std::uint32_t tile_side_of(const Image& sheet) {
  return sheet.size.width / blob::kSheet.width;
}

void check_may_replace(const InputFile& old, bool is_sheet, const SheetRequest& request,
                       const Sink& sink) {
  if (!is_sheet) {
    throw bad_input("{} is in the way of the map's sheet, and is no PNG of 12x4 tiles; move it",
                    old.name);
  }
  if (!is_starter_sheet(old) && fingerprint_of_file(old.content) != request.copied_before) {
    throw bad_input(
        "{} has been painted, and the new sheet would replace it\nmove it, or use --force",
        old.name);
  }
  const auto is_exempt = [&](const std::string& path) {
    return is_same_place(path, sink.path()) || request.follows(path);
  };
  if (const auto user = map_using_sheet(old.path, is_exempt)) {
    throw bad_input(
        "{} is the sheet of {}, and this map needs another\ngive the map another name, or use "
        "--force",
        old.name, name_in_folder(*user));
  }
}

}  // namespace

PlacedSheet place_sheet(const SheetRequest& request, Sink& sink, const Context& context) {
  const Image wanted = read_tile_sheet(request.sheet, {});
  const std::string path = sink.path_beside(kSheetSuffix);
  const auto is_here = [&](const std::string& output) { return is_same_place(output, path); };
  if (!context.force && std::ranges::any_of(context.outputs, is_here)) {
    throw bad_input("{}{} is where the map puts its sheet; give one of them another name",
                    phrase("output option", "-o "), printable(path));
  }
  const bool is_starter = is_starter_sheet(request.sheet);
  const std::string bytes =
      is_starter ? request.sheet.content : png_without_metadata(request.sheet);
  if (const std::optional<InputFile> old = sink.read_beside(kSheetSuffix)) {
    const std::optional<Image> there = sheet_in(*old);
    const bool is_same = there && there->size == wanted.size && there->pixels == wanted.pixels;
    if (is_same || (there && !request.is_named && !is_starter_sheet(*old))) {
      if (!is_same) {
        remark(context,
               "kept {}, which is not the sheet that mizmaze would write; to "
               "get that one, delete it",
               old->name);
      }
      const std::string print = fingerprint_of_file(old->content);
      const bool is_copy = print == request.copied_before ||
                           (!is_starter && old->content == bytes && !is_here(request.sheet.path));
      return {link_to_name(file_name_of(path)), tile_side_of(*there), is_copy ? print : ""};
    }
    if (!context.force) check_may_replace(*old, there.has_value(), request, sink);
  }
  const std::string name = sink.write_beside(kSheetSuffix, bytes);
  if (name.empty()) {
    remark(context, "the map needs tiles.png beside it; with {}, its sheet is written too",
           phrase("saving", "-o FILE"));
    return {"tiles.png", tile_side_of(wanted)};
  }
  return {link_to_name(name), tile_side_of(wanted), is_starter ? "" : fingerprint_of_file(bytes)};
}

std::optional<std::string> map_using_sheet(
    const std::string& path, const std::function<bool(const std::string&)>& is_exempt) {
  const std::string sheet = resolved_path(path);
  if (!file_exists(sheet) || !(path.ends_with(kSheetSuffix) || sheet.ends_with(kSheetSuffix)))
    return std::nullopt;
  std::set<std::string> candidates;
  for (const std::string& folder : {folder_for_links(path), folder_of(sheet)}) {
    for (const std::string& name : list_folder(folder).names) {
      const std::string extension = to_lower(extension_of(name));
      if (extension == ".tmx" || extension == ".tmj" || extension == ".tsx" ||
          extension == ".tsj" || names_a_scene(name))
        candidates.insert(join_paths(folder, name));
    }
  }
  for (const std::string& candidate : candidates) {
    if (file_uses_picture(candidate, path) && !(is_exempt && is_exempt(candidate)))
      return candidate;
  }
  return std::nullopt;
}

void check_spares_sheets(const std::string& path) {
  if (const std::optional<std::string> user = map_using_sheet(path)) {
    throw bad_input("{} is the sheet of tiles that {} uses\nwrite another file, or use --force",
                    printable(path), name_in_folder(*user));
  }
}

}  // namespace mizmaze
