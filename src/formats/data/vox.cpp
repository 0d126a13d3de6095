// A model is at most 256 cells a side, so a cave is cut into cubes, and a scene places them: a root
// transform over one group, which holds a transform and a shape for each cube.

#include "formats/data/vox.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "base/errors.hpp"
#include "base/output_limits.hpp"
#include "base/work.hpp"
#include "paint/color.hpp"

namespace mizmaze {
namespace {

using Triple = std::array<std::int64_t, 3>;

constexpr std::int64_t kModelSide = 256;

std::string words(std::initializer_list<std::int64_t> numbers) {
  std::string bytes;
  for (const std::int64_t number : numbers) {
    for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(number >> shift);
  }
  return bytes;
}

std::string chunk(std::string_view name, const std::string& content) {
  return std::string(name) + words({std::ssize(content), 0}) + content;
}

std::string transform(std::int64_t id, std::int64_t child, Triple shift) {
  const std::string text = fmt::format("{} {} {}", shift[0], shift[1], shift[2]);
  const std::int64_t layer = id == 0 ? -1 : 0;
  return chunk("nTRN",
               words({id, 0, child, -1, layer, 1, 1, 2}) + "_t" + words({std::ssize(text)}) + text);
}

/// MagicaVoxel's y runs up the map.
std::string model(const Cave& cave, Triple corner, Triple size) {
  const std::int64_t height = cave.size().height;
  std::string voxels;
  for (std::int64_t z = 0; z < size[2]; ++z) {
    const auto color = static_cast<char>(1 + (corner[2] + z) * 255 / cave.depth);
    for (std::int64_t y = 0; y < size[1]; ++y) {
      const auto row = static_cast<std::uint32_t>((corner[2] + z + 1) * height - 1 - corner[1] - y);
      for (std::int64_t x = 0; x < size[0]; ++x) {
        if (!cave.walls.get(static_cast<std::uint32_t>(corner[0] + x), row)) continue;
        voxels += {static_cast<char>(x), static_cast<char>(y), static_cast<char>(z), color};
      }
    }
  }
  return chunk("SIZE", words({size[0], size[1], size[2]})) +
         chunk("XYZI", words({std::ssize(voxels) / 4}) + voxels);
}

std::string palette() {
  std::string colors;
  for (int i = 0; i < 256; ++i) {
    const Color color = blend(rgb(0x4a3a33), rgb(0xcdb996), i / 255.0);
    for (const std::uint8_t channel : {color.red, color.green, color.blue, color.alpha})
      colors += static_cast<char>(channel);
  }
  return chunk("RGBA", colors);
}

}  // namespace

void write_vox(const Figure& figure, Sink& sink, const Context& context) {
  const auto* cave = std::get_if<Cave>(&figure.subject());
  if (cave == nullptr)
    throw bad_input("a .vox file holds a cave; for anything else use png, npy or json");
  limits::check_voxels(cave->walls.size().area());
  const Triple whole{cave->walls.width(), cave->size().height, cave->depth};
  std::string models;
  std::string children;
  std::string nodes;
  std::int64_t count = 0;
  for (Triple corner{}; corner[2] < whole[2]; ++count) {
    report(context, "writing", corner[2], whole[2]);
    Triple size{};
    Triple middle{};
    for (std::size_t axis = 0; axis < size.size(); ++axis) {
      size.at(axis) = std::min(kModelSide, whole.at(axis) - corner.at(axis));
      middle.at(axis) = corner.at(axis) + size.at(axis) / 2 - (axis < 2 ? whole.at(axis) / 2 : 0);
    }
    models += model(*cave, corner, size);
    const std::int64_t id = 2 + 2 * count;
    children += words({id});
    nodes += transform(id, id + 1, middle) + chunk("nSHP", words({id + 1, 0, 1, count, 0}));
    for (std::size_t axis = 0; (corner.at(axis) += kModelSide) >= whole.at(axis) && axis < 2;
         ++axis)
      corner.at(axis) = 0;
  }
  const std::string scene =
      transform(0, 1, {}) + chunk("nGRP", words({1, 0, count}) + children) + nodes + palette();
  sink.write("VOX " + words({150}) + "MAIN" + words({0, std::ssize(models) + std::ssize(scene)}));
  sink.write(models);
  sink.write(scene);
}

}  // namespace mizmaze
