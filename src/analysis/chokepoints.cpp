// A gate is a short line of floor from rock to rock, across a narrow place. Walling up every gate
// cuts the floor into chambers. A chokepoint is a gate that is the only link between two large
// parts of the graph of chambers and gates.

#include "analysis/chokepoints.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "analysis/cave_floor.hpp"
#include "analysis/regions.hpp"
#include "base/work.hpp"

namespace mizmaze {
namespace {

constexpr int kWidestGate = 4;
constexpr int kGateSpacing = 4;
constexpr std::uint64_t kLeastSide = 24;

struct Gate {
  std::uint32_t x;
  std::uint32_t y;
  bool is_upright;
  int width = 0;

  std::optional<CellId> cell(const CaveFloor& floor, int along, int aside = 0) const {
    if (is_upright) std::swap(along, aside);
    return floor.at(std::int64_t{x} + along, std::int64_t{y} + aside);
  }
};

/// Whether the floor beside a gate is at least as wide as the gate.
bool opens_out(const CaveFloor& floor, const Gate& gate, int aside) {
  int run = 0;
  for (int along = 1 - gate.width; along < 2 * gate.width - 1 && run < gate.width; ++along) {
    run = gate.cell(floor, along, aside) ? run + 1 : 0;
  }
  return run == gate.width;
}

/// The narrowest come first.
std::vector<Gate> find_necks(const Cave& cave, const Context& context) {
  const CaveFloor floor(cave);
  std::vector<Gate> gates;
  const auto try_gate = [&](Gate gate) {
    if (gate.cell(floor, -1)) return;
    while (gate.width <= kWidestGate && gate.cell(floor, gate.width)) ++gate.width;
    if (gate.width <= kWidestGate && opens_out(floor, gate, -1) && opens_out(floor, gate, 1))
      gates.push_back(gate);
  };
  for (std::uint32_t y = 0; y < cave.walls.height(); ++y) {
    report(context, "finding chokepoints", y, cave.walls.height());
    for (std::uint32_t x = 0; x < cave.walls.width(); ++x) {
      if (cave.walls.get(x, y)) continue;
      try_gate({x, y, false});
      try_gate({x, y, true});
    }
  }
  std::ranges::sort(gates, {}, [](const Gate& gate) {
    return std::tuple(gate.width, gate.y, gate.x, gate.is_upright);
  });
  return gates;
}

/// Walls up each gate that is not near an earlier one, and returns those.
std::vector<Gate> shut_gates(const Cave& cave, Cave& shut, const Context& context) {
  const CaveFloor floor(cave);
  const std::uint32_t width = cave.walls.width();
  std::vector<bool> is_near(cave.walls.size().area());
  std::vector<Gate> gates;
  for (const Gate& gate : find_necks(cave, context)) {
    bool is_free = true;
    for (int along = 0; along < gate.width; ++along) is_free &= !is_near[*gate.cell(floor, along)];
    if (!is_free) continue;
    gates.push_back(gate);
    for (int along = -1; along <= gate.width; ++along) {
      for (int aside = -kGateSpacing; aside <= kGateSpacing; ++aside) {
        const std::optional<CellId> cell = gate.cell(floor, along, aside);
        if (!cell) continue;
        is_near[*cell] = true;
        if (aside == 0) shut.walls.set(*cell % width, *cell / width);
      }
    }
  }
  return gates;
}

/// Calls `visit(node)` for each node whose removal leaves enough `cells` on both sides, by Tarjan's
/// depth-first search. The answer is exact only for nodes with two neighbors, such as a gate
/// between two chambers.
template <typename Visit>
void for_each_cut(const Graph& graph, std::vector<std::uint64_t> cells, const Visit& visit) {
  constexpr Node kUnseen = ~Node{0};
  std::vector<Node> rank(graph.size(), kUnseen);
  std::vector<Node> parent(graph.size());
  std::vector<Node> lowest(graph.size());
  Node ranks = 0;
  for (Node root = 0; root < graph.size(); ++root) {
    std::vector<Node> order;
    std::vector<std::array<Node, 2>> stack{{root, root}};
    while (!stack.empty()) {
      const std::array<Node, 2> top = stack.back();
      const Node node = top[0];
      stack.pop_back();
      if (rank[node] != kUnseen) continue;
      lowest[node] = rank[node] = ranks++;
      parent[node] = top[1];
      order.push_back(node);
      graph.for_each_step(node, [&](Step step) {
        lowest[node] = std::min(lowest[node], rank[step.to]);
        stack.push_back({step.to, node});
      });
    }
    for (std::size_t i = order.size(); i-- > 1;) {
      const Node node = order[i];
      lowest[parent[node]] = std::min(lowest[parent[node]], lowest[node]);
      cells[parent[node]] += cells[node];
    }
    for (const Node node : order) {
      if (lowest[node] >= rank[parent[node]] &&
          std::min(cells[node], cells[root] - cells[node]) >= kLeastSide)
        visit(parent[node]);
    }
  }
}

}  // namespace

std::vector<CellId> find_chokepoints(const Cave& cave, const Context& context) {
  const CaveFloor floor(cave);
  Cave shut = cave;
  const std::vector<Gate> gates = shut_gates(cave, shut, context);
  const Regions chambers(CaveFloor(shut).graph(), context);

  // The nodes are the chambers, and then the gates.
  std::vector<std::uint64_t> cells;
  for (const Region& chamber : chambers.list) cells.push_back(chamber.nodes);
  std::vector<std::array<Node, 2>> edges;
  for (const Gate& gate : gates) {
    const auto first = std::ssize(edges);
    for (int i = 0; i < 2 * gate.width; ++i) {
      const std::optional<CellId> cell = gate.cell(floor, i / 2, i % 2 == 0 ? -1 : 1);
      if (!cell || chambers.of_node[*cell] == kNoValue) continue;
      const std::array edge{static_cast<Node>(chambers.of_node[*cell]),
                            static_cast<Node>(cells.size())};
      if (std::find(edges.begin() + first, edges.end(), edge) == edges.end()) edges.push_back(edge);
    }
    cells.push_back(0);
  }

  const Graph graph(static_cast<Node>(cells.size()), edges);
  std::vector<CellId> chokepoints;
  for_each_cut(graph, std::move(cells), [&](Node node) {
    if (node < chambers.list.size() || graph.degree(node) != 2) return;
    const Gate& gate = gates[node - chambers.list.size()];
    chokepoints.push_back(*gate.cell(floor, gate.width / 2));
  });
  std::ranges::sort(chokepoints);
  return chokepoints;
}

}  // namespace mizmaze
