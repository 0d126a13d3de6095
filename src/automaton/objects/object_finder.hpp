#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include <functional>
#include "automaton/objects/cycle.hpp"

namespace mizmaze {

struct FoundObject {
  std::string apgcode;
  /// Counted from the first cell of its cluster.
  LiveCells cells;
};

std::vector<FoundObject> objects_of(const Cycle& cycle, const Rule::Table& table);

/// Cells that repeat by themselves: one object, or a few that lie close together.
struct Cluster {
  std::vector<FoundObject> objects;
  /// Round all phases, counted from its first cell.
  CellBox envelope;
  std::size_t period = 1;
  /// In cells a generation.
  double speed_x = 0;
  double speed_y = 0;
};

struct PlacedCluster {
  LiveCells cells;
  /// Null if they do not repeat by themselves.
  std::shared_ptr<const Cluster> cluster;

  CellBox envelope() const;
};

/// Parts settled patterns into objects. It remembers each cluster, so common ones cost a lookup.
class ObjectFinder {
 public:
  /// `patience` is that of `find_cycle`.
  ObjectFinder(const Rule::Table& table, std::uint64_t patience)
      : table_(table), patience_(patience) {}

  /// Clusters that leave each other alone, as long as spaceships hit nothing. If one does not
  /// repeat, it is all of the list. With `matters`, the others are passed over, and stay without a
  /// `cluster`.
  std::vector<PlacedCluster> part(const LiveCells& cells,
                                  const std::function<bool(const LiveCells&)>& matters = {});

 private:
  struct ShapeHash {
    std::size_t operator()(const LiveCells& cells) const;
  };

  std::shared_ptr<const Cluster> examine(const LiveCells& cells);
  void merge(PlacedCluster& into, PlacedCluster& other);
  bool complete(PlacedCluster& fragment, std::vector<PlacedCluster>& all);
  bool merge_touching(std::vector<PlacedCluster>& all);

  Rule::Table table_;
  std::uint64_t patience_;
  std::unordered_map<LiveCells, std::shared_ptr<const Cluster>, ShapeHash> known_;
  LiveCells shape_;
};

bool all_repeat(const std::vector<PlacedCluster>& clusters);

/// Whether the path of a spaceship comes near another cluster. All must repeat.
bool may_collide(const std::vector<PlacedCluster>& clusters);

/// Whether a rule is one of those that apgcodes serve.
bool has_apgcodes(const Rule& rule);

}  // namespace mizmaze
