// Blobs grow from random cells, taking turns. In its turn a blob claims one random free cell on its
// border, so all grow at the same pace until they are enclosed, and their outlines are rough.

#include "maze/blobs.hpp"

#include <utility>

#include "analysis/regions.hpp"
#include "base/errors.hpp"
#include "base/large_vector.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "grid/graph.hpp"

namespace mizmaze {
namespace {

class Blobs {
 public:
  Blobs(const Graph& graph, Seed seed)
      : graph_(graph), random_(seed), owner_(large_vector(graph.size(), kNoValue)) {}

  /// Where there are islands, each needs a blob.
  void plant(std::uint32_t count, const Regions& islands) {
    if (islands.list.size() > 1) {
      for (const Region& island : islands.list) plant_at(island.first);
    }
    while (growing_.size() < count) {
      const Node node = random_.below(graph_.size());
      if (owner_[node] == kNoValue && graph_.has(node)) plant_at(node);
    }
  }

  Field grow(const Context& context) && {
    Pace pace(context, "growing regions", graph_.size());
    while (!growing_.empty()) {
      for (Blob& blob : growing_) {
        pace.tick();
        take_turn(blob);
      }
      std::erase_if(growing_, [](const Blob& blob) { return blob.border.empty(); });
    }
    return std::move(owner_);
  }

 private:
  struct Blob {
    std::int32_t number;
    /// Cells that were free when they were listed.
    std::vector<Node> border;
  };

  void plant_at(Node node) {
    growing_.push_back({static_cast<std::int32_t>(growing_.size())});
    claim(growing_.back(), node);
  }

  void claim(Blob& blob, Node node) {
    owner_[node] = blob.number;
    graph_.for_each_step(node, [&](Step step) {
      if (owner_[step.to] == kNoValue) blob.border.push_back(step.to);
    });
  }

  void take_turn(Blob& blob) {
    while (!blob.border.empty()) {
      const Node node = random_.take_from(blob.border);
      if (owner_[node] != kNoValue) continue;
      claim(blob, node);
      return;
    }
  }

  const Graph& graph_;
  Random random_;
  Field owner_;
  std::vector<Blob> growing_;
};

}  // namespace

void cut_into_blobs(Maze& room, std::uint32_t count, Seed seed, const Context& context) {
  if (count == 0 || count > room.grid().present_count()) {
    throw bad_input("--regions must be from 1 to the number of cells, {}, and not {}",
                    with_commas(room.grid().present_count()), with_commas(count));
  }
  const Graph graph(room);
  const Regions islands(graph, context);
  if (count < islands.list.size()) {
    throw bad_input("--regions {} is fewer than the outline's {} islands", count,
                    islands.list.size());
  }
  Blobs blobs(graph, derive_seed(seed, Purpose::Regions));
  blobs.plant(count, islands);
  const Field owner = std::move(blobs).grow(context);
  for (Node node = 0; node < graph.size(); ++node) {
    graph.for_each_step(node, [&](Step step) {
      if (owner[step.to] > owner[node]) room.set_open(step.edge, false);
    });
  }
}

}  // namespace mizmaze
