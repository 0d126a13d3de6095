#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "draw/space.hpp"
#include "mizmaze/figure.hpp"

// A level in space, in meters. x leads east, y up and z south.

namespace mizmaze {

inline constexpr double kModelWallHeight = 2.5;

/// Flat faces of one color.
struct ModelMesh {
  struct Vertex {
    std::array<float, 3> place;
    std::array<float, 3> normal;
    /// In meters along the face, so that a texture repeats evenly.
    std::array<float, 2> texture;
  };

  /// A convex face whose corners run counterclockwise, seen from its front.
  void add_face(std::span<const SpacePoint> corners);
  void add_box(SpacePoint low, SpacePoint high);

  std::string name;
  Color color;
  std::vector<Vertex> vertices;
  /// Three for each triangle.
  std::vector<std::uint32_t> indices;
};

struct ModelNode {
  std::string name;
  SpacePoint place;
  /// Its place in `Model::meshes`.
  std::optional<std::size_t> mesh;
  /// A JSON object that tells a game what it is; else empty.
  std::string facts;
};

struct Model {
  /// Adds it to the parts that never move, unless it has no faces.
  void add_scenery(ModelMesh mesh, double height = 0);

  std::vector<ModelMesh> meshes;
  std::vector<ModelNode> scenery;
  std::vector<ModelNode> objects;
};

/// Without faces, and in the style's colors.
ModelMesh floor_mesh(const Style& style, std::string name = "floor");
ModelMesh wall_mesh(const Style& style, std::string name = "walls");

/// It stands at the north side of the square meter round 0, 0, 0.
ModelMesh ladder_mesh(double height);

/// The ends and spots of a subject with several floors or slices, and `place` for each one's cell.
std::vector<ModelNode> nodes_at_marked_cells(const Figure& figure,
                                             const std::function<SpacePoint(CellId)>& place,
                                             const Context& context);

/// For a flat map of squares, each a meter wide.
Model model_of_map(const Figure& figure, const Context& context);
/// For such a map that is seen from the side. It stands upright, and faces south.
Model model_of_side_view(const Figure& figure, const Context& context);
/// The sides of a volume's hollows, which are made of cubes. Its first slice is the lowest.
Model model_of_volume(const Figure& figure, const Context& context);
/// For thin walls on any grid, and on any number of floors.
Model model_of_building(const Figure& figure, const Context& context);

}  // namespace mizmaze
