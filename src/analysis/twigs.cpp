#include "analysis/twigs.hpp"

#include "base/large_vector.hpp"

namespace mizmaze {

Twigs::Twigs(const Graph& graph, const Context& context) : graph_(graph) {
  if (graph.is_table()) return;
  uncut_.reserve(graph.size());
  prefer_huge_pages(uncut_.data(), graph.size());
  uncut_.assign(graph.sides().begin(), graph.sides().end());
  fallen_ = std::make_unique_for_overwrite<Node[]>(std::size_t{graph.size()} + 1);
  prefer_huge_pages(fallen_.get(), graph.size() * sizeof(Node));
  for (Node begin = 0; begin < graph.size(); begin += kBand) {
    report(context, "cutting back dead ends", begin, graph.size());
    cut_back(begin, std::min(begin + kBand, graph.size()));
  }
}

/// Cuts the dead ends of one band, and those that this uncovers in it or before it. The list of
/// the fallen is also the queue. Every candidate is written to its end, and only a dead end stays.
void Twigs::cut_back(Node begin, Node end) {
  const std::uint8_t* const uncut = uncut_.data();
  Node* const queue = fallen_.get();
  std::size_t head = fallen_count_;
  std::size_t tail = head;
  for (Node node = begin; node < end; ++node) {
    queue[tail] = node;
    tail += static_cast<std::size_t>(kOnlyWay[uncut[node]] != kNoWay);
  }
  std::array<Cut, 256> cuts;
  while (head < tail) {
    const auto batch = std::span(cuts).first(std::min(tail - head, cuts.size()));
    cut_off(queue + head, batch, end);
    head += batch.size();
    for (const Cut& cut : batch) {
      queue[tail] = cut.stem;
      tail += cut.uncovers;
    }
  }
  fallen_count_ = tail;
}

/// A load waits until it is known where all earlier stores go. In a single loop that would chain
/// every twig to the one before it, so each loop here has the addresses of its stores at hand.
void Twigs::cut_off(Node* twigs, std::span<Cut> cuts, Node end) {
  std::uint8_t* const uncut = uncut_.data();
  const Graph& graph = graph_;
  for (std::size_t i = 0; i < cuts.size(); ++i) {
    cuts[i].way = kOnlyWay[uncut[twigs[i]]] % kNoWay;
    cuts[i].stem = graph.along(twigs[i], cuts[i].way);
  }
  // By way, all but the two bits of the opposite side.
  static constexpr std::array<std::uint8_t, 8> kWithoutWayBack{0xbb, 0x77, 0xee, 0xdd,
                                                               0xbb, 0x77, 0xee, 0xdd};
  std::size_t survivors = 0;
  for (std::size_t i = 0; i < cuts.size(); ++i) {
    Cut& cut = cuts[i];
    if (uncut[twigs[i]] == 0) [[unlikely]] {
      ++survivors;  // Its last neighbor fell while it waited.
      twigs[i] = kSurvivor;
      cut.uncovers = 0;
      continue;
    }
    twigs[i] |= Node{cut.way} << kNodeBits;
    const std::uint8_t sides = uncut[cut.stem] & kWithoutWayBack[cut.way];
    uncut[cut.stem] = sides;
    cut.uncovers = static_cast<std::uint8_t>(kOnlyWay[sides] != kNoWay) &
                   static_cast<std::uint8_t>(cut.stem < end);
  }
  twig_count_ += cuts.size() - survivors;
}

}  // namespace mizmaze
