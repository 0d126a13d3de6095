#include "formats/tiled/document/tile_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/base64.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/inflate.hpp"
#include "formats/tiled/document/document.hpp"

namespace mizmaze {
namespace {

constexpr std::size_t kTileBytes = 4;
/// Tiled's own.
constexpr std::uint32_t kChunkSide = 16;

GlobalTile tile_from_text(std::string_view text) {
  const std::optional<std::uint64_t> tile = parse_unsigned(text);
  if (!tile || *tile > 0xffffffff) throw bad_input("{} is no tile's id", in_quotes(text));
  return static_cast<GlobalTile>(*tile);
}

std::vector<GlobalTile> tiles_from_csv(std::string_view text) {
  std::vector<GlobalTile> tiles;
  for (text = trim(text); !text.empty();) {
    const std::size_t comma = std::min(text.find(','), text.size());
    tiles.push_back(tile_from_text(trim(text.substr(0, comma))));
    text.remove_prefix(std::min(comma + 1, text.size()));
  }
  return tiles;
}

std::vector<GlobalTile> tiles_from_elements(const XmlElement& holder) {
  std::vector<GlobalTile> tiles;
  for (const XmlElement& tile : holder.children) {
    if (tile.name == "tile") tiles.push_back(tile.has("gid") ? tile_from_text(tile.get("gid")) : 0);
  }
  return tiles;
}

std::string unpacked_tiles(std::string packed, std::string_view compression, std::size_t count) {
  if (compression.empty()) return packed;
  const InputFile file{"its data", std::move(packed)};
  std::string bytes;
  const auto take = [&](std::string_view piece) {
    if (bytes.size() + piece.size() > count * kTileBytes)
      throw bad_input("it has more than the {} tiles of its size", with_commas(count));
    bytes += piece;
  };
  if (compression == "zlib") {
    inflate_zlib(file, take);
  } else if (compression == "gzip") {
    inflate_gzip(file, take);
  } else if (compression == "zstd") {
    unpack_zstd(file, take);
  } else {
    throw bad_input("it has the unknown compression {}", in_quotes(compression));
  }
  return bytes;
}

std::vector<GlobalTile> tiles_from_bytes(std::string_view bytes) {
  std::vector<GlobalTile> tiles(bytes.size() / kTileBytes);
  for (std::size_t i = 0; i < tiles.size() * kTileBytes; ++i)
    tiles[i / kTileBytes] |= GlobalTile{static_cast<unsigned char>(bytes[i])} << i % kTileBytes * 8;
  return tiles;
}

/// Null if it has no tile.
std::optional<XmlElement> chunk_at(Position corner, const Bounds& bounds,
                                   std::span<const GlobalTile> tiles) {
  std::vector<GlobalTile> part;
  for (std::int64_t y = corner.y; y < corner.y + kChunkSide; ++y) {
    for (std::int64_t x = corner.x; x < corner.x + kChunkSide; ++x) {
      const std::int64_t index = (y - bounds.corner.y) * bounds.size.width + x - bounds.corner.x;
      part.push_back(is_within({x, y}, bounds) ? tiles[static_cast<std::size_t>(index)] : 0);
    }
  }
  if (std::ranges::max(part) == 0) return std::nullopt;
  return XmlElement{.name = "chunk",
                    .attributes = {{"x", std::to_string(corner.x)},
                                   {"y", std::to_string(corner.y)},
                                   {"width", std::to_string(kChunkSide)},
                                   {"height", std::to_string(kChunkSide)}},
                    .text = csv_of(part, kChunkSide)};
}

}  // namespace

bool is_infinite_map(const XmlElement& map) {
  return map.get("infinite") == "1" || map.get("infinite") == "true";
}

std::vector<TileBlock> blocks_of(const XmlElement& layer) {
  const auto size_of = [](const XmlElement& element) {
    return checked_map_size(integer_in(element, "width"), integer_in(element, "height"));
  };
  const XmlElement* data = layer.child("data");
  if (data == nullptr) return {};
  std::vector<TileBlock> blocks;
  for (const XmlElement& chunk : data->children) {
    if (chunk.name == "chunk")
      blocks.push_back(
          {&chunk, {{integer_in(chunk, "x"), integer_in(chunk, "y")}, size_of(chunk)}});
  }
  if (blocks.empty() && (!trim(data->text).empty() || data->child("tile") != nullptr))
    blocks.push_back({data, {{}, size_of(layer)}});
  return blocks;
}

std::vector<GlobalTile> decode_tiles(const XmlElement& data, const TileBlock& block) {
  const auto count = static_cast<std::size_t>(block.bounds.size.area());
  const std::string_view encoding = data.get("encoding");
  std::vector<GlobalTile> tiles;
  if (encoding == "csv") {
    tiles = tiles_from_csv(block.holder->text);
  } else if (encoding == "base64") {
    tiles = tiles_from_bytes(
        unpacked_tiles(from_base64(block.holder->text), data.get("compression"), count));
  } else if (encoding.empty()) {
    tiles = tiles_from_elements(*block.holder);
  } else {
    throw bad_input("it has the unknown encoding {}", in_quotes(encoding));
  }
  if (tiles.size() != count) {
    throw bad_input("it has {} tiles where {}x{} belong", with_commas(tiles.size()),
                    block.bounds.size.width, block.bounds.size.height);
  }
  return tiles;
}

std::string csv_of(std::span<const GlobalTile> tiles, std::uint32_t width) {
  std::string text;
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    if (i > 0) text += ',';
    if (i % width == 0) text += '\n';
    const fmt::format_int digits(tiles[i]);
    text.append(digits.data(), digits.size());
  }
  return text += '\n';
}

void store_tiles(XmlElement& layer, const Bounds& bounds, std::span<const GlobalTile> tiles,
                 bool is_infinite) {
  XmlElement data{"data", {{"encoding", "csv"}}};
  if (is_infinite) {
    constexpr std::int64_t kToChunk = -std::int64_t{kChunkSide};
    const auto [left, top] = bounds.corner;
    for (std::int64_t y = top & kToChunk; y < top + bounds.size.height; y += kChunkSide) {
      for (std::int64_t x = left & kToChunk; x < left + bounds.size.width; x += kChunkSide) {
        if (auto chunk = chunk_at({x, y}, bounds, tiles))
          data.children.push_back(*std::move(chunk));
      }
    }
  } else {
    data.text = csv_of(tiles, bounds.size.width);
  }
  set_number(layer, "width", bounds.size.width);
  set_number(layer, "height", bounds.size.height);
  XmlElement* old = layer.child("data");
  (old != nullptr ? *old : layer.children.emplace_back()) = std::move(data);
}

Size checked_map_size(std::int64_t width, std::int64_t height) {
  constexpr auto kMost = static_cast<std::int64_t>(kMostTilesRead);
  if (width < 0 || height < 0 || width > kMost || height > kMost || width * height > kMost) {
    throw bad_input("a size of {}x{} tiles is not within the limit of {} tiles", width, height,
                    with_commas(kMostTilesRead));
  }
  return {static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
}

Bounds united(const Bounds& a, const Bounds& b) {
  if (a.size.area() == 0) return b;
  if (b.size.area() == 0) return a;
  const Position corner{std::min(a.corner.x, b.corner.x), std::min(a.corner.y, b.corner.y)};
  const std::int64_t right = std::max(a.corner.x + a.size.width, b.corner.x + b.size.width);
  const std::int64_t bottom = std::max(a.corner.y + a.size.height, b.corner.y + b.size.height);
  return {corner, checked_map_size(right - corner.x, bottom - corner.y)};
}

bool is_within(Position position, const Bounds& bounds) {
  return position.x >= bounds.corner.x && position.x < bounds.corner.x + bounds.size.width &&
         position.y >= bounds.corner.y && position.y < bounds.corner.y + bounds.size.height;
}

std::vector<MapPoint> parse_points(std::string_view text) {
  std::vector<MapPoint> points;
  for (const std::string_view pair : split(text, ' ')) {
    if (pair.empty()) continue;
    const std::size_t comma = pair.find(',');
    const std::optional<double> x = parse_number(trim(pair.substr(0, comma)));
    const std::optional<double> y = parse_number(trim(pair.substr(comma + 1)));
    if (!x || !y) throw bad_input("a polygon has the point {}", in_quotes(pair));
    points.push_back({*x, *y});
  }
  return points;
}

std::string points_text(std::span<const MapPoint> points) {
  std::string text;
  for (const auto [x, y] : points) text += fmt::format("{}{},{}", text.empty() ? "" : " ", x, y);
  return text;
}

}  // namespace mizmaze
