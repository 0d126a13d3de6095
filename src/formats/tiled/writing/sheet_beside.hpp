#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "mizmaze/context.hpp"
#include "mizmaze/io.hpp"

// The picture of a map's tiles, which lies beside it and may serve other maps too.

namespace mizmaze {

inline constexpr std::string_view kSheetSuffix = "-tiles.png";

struct SheetRequest {
  /// A PNG of 12x4 tiles.
  InputFile sheet;
  /// Whether the user asked for this very one, so that a painted sheet cannot stand in for it.
  bool is_named = false;
  /// `MapFacts::sheet` of the map that is written over.
  std::string copied_before;
  /// Whether the map at this path will get the new sheet in the same run.
  std::function<bool(const std::string& path)> follows;
};

struct PlacedSheet {
  std::string link;
  std::uint32_t tile_side = 0;
  /// For `MapFacts::sheet`.
  std::string fingerprint;
};

/// Puts a sheet beside the sink's file, or keeps the one that is there. Throws rather than replace
/// one that was painted or that another map uses, unless the context forces it.
PlacedSheet place_sheet(const SheetRequest& request, Sink& sink, const Context& context);

/// The path of a map or a tileset that takes its tiles from this file, if it is such a sheet. Only
/// the sheet's own folder is searched.
std::optional<std::string> map_using_sheet(
    const std::string& path, const std::function<bool(const std::string&)>& is_exempt = {});

/// Throws if an output at this path would replace a sheet in use.
void check_spares_sheets(const std::string& path);

}  // namespace mizmaze
