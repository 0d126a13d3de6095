#include "formats/fabrication/stl.hpp"

#include <bit>
#include <cmath>

#include "formats/fabrication/mesh.hpp"

namespace mizmaze {
namespace {

constexpr std::size_t kHeaderBytes = 80;

void append_little_endian(std::string& bytes, std::uint32_t value) {
  for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(value >> shift);
}

MeshPoint normal_of(const Facet& facet) {
  const auto side = [&](std::size_t corner, std::size_t axis) {
    return static_cast<double>(facet[corner][axis % 3]) - facet[0][axis % 3];
  };
  const auto cross = [&](std::size_t axis) {
    return side(1, axis + 1) * side(2, axis + 2) - side(1, axis + 2) * side(2, axis + 1);
  };
  const double length = std::hypot(cross(0), cross(1), cross(2));
  const auto unit = [&](std::size_t axis) {
    return static_cast<float>(length > 0 ? cross(axis) / length : 0);
  };
  return {unit(0), unit(1), unit(2)};
}

}  // namespace

void write_stl(const Figure& figure, Sink& sink, const Context& context) {
  const std::vector<Facet> facets = make_mesh(figure, context);
  std::string bytes = "mizmaze, in millimeters";
  bytes.resize(kHeaderBytes);
  append_little_endian(bytes, static_cast<std::uint32_t>(facets.size()));
  for (const Facet& facet : facets) {
    for (const MeshPoint& point : {normal_of(facet), facet[0], facet[1], facet[2]}) {
      for (const float value : point)
        append_little_endian(bytes, std::bit_cast<std::uint32_t>(value));
    }
    bytes.append(2, '\0');
  }
  sink.write(bytes);
}

}  // namespace mizmaze
