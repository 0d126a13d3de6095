#include "analysis/twigs.hpp"

#include "base/large_vector.hpp"

namespace mizmaze {

Twigs::Twigs(const Graph& graph, const Context& context) : graph_(graph) {
  if (graph.is_table()) return;
  uncut_.reserve(graph.size());
  prefer_huge_pages(uncut_.data(), graph.size());
  uncut_.assign(graph.sides().begin(), graph.sides().end());
  removed_ = std::make_unique_for_overwrite<Node[]>(std::size_t{graph.size()} + 1);
  prefer_huge_pages(removed_.get(), graph.size() * sizeof(Node));
  for (Node begin = 0; begin < graph.size(); begin += kBand) {
    report(context, "cutting back dead ends", begin, graph.size());
    cut_back(begin, std::min(begin + kBand, graph.size()));
  }
}

/// Removes the dead ends among these nodes, and the new ones that this leaves among them or before
/// them. `removed_` is also the queue. To save a branch, every candidate is written to its end, and
/// the end moves on only past a dead end.
void Twigs::cut_back(Node begin, Node end) {
  const std::uint8_t* const uncut = uncut_.data();
  Node* const queue = removed_.get();
  std::size_t head = removed_count_;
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
      tail += cut.makes_dead_end;
    }
  }
  removed_count_ = tail;
}

/// Removes a batch of twigs. A CPU holds back a load until it knows the addresses of all earlier
/// stores, so in a single loop each twig would wait for the one before it. Hence the first loop
/// finds all the stems, and only the second writes to them.
void Twigs::cut_off(Node* twigs, std::span<Cut> cuts, Node end) {
  std::uint8_t* const uncut = uncut_.data();
  const Graph& graph = graph_;
  for (std::size_t i = 0; i < cuts.size(); ++i) {
    cuts[i].way = kOnlyWay[uncut[twigs[i]]] % kNoWay;
    cuts[i].stem = graph.along(twigs[i], cuts[i].way);
  }
  // For each way from a twig to its stem, a mask that closes the stem's side back to the twig. A
  // stem to the north (way 0 or 4) loses bit 2, its south side, and bit 6, that side's seam.
  static constexpr std::array<std::uint8_t, 8> kCloseSideToTwig{0xbb, 0x77, 0xee, 0xdd,
                                                                0xbb, 0x77, 0xee, 0xdd};
  std::size_t survivors = 0;
  for (std::size_t i = 0; i < cuts.size(); ++i) {
    Cut& cut = cuts[i];
    if (uncut[twigs[i]] == 0) [[unlikely]] {
      ++survivors;  // Its last neighbor was removed while it was queued.
      twigs[i] = kSurvivor;
      cut.makes_dead_end = 0;
      continue;
    }
    twigs[i] |= Node{cut.way} << kNodeBits;
    const std::uint8_t sides = uncut[cut.stem] & kCloseSideToTwig[cut.way];
    uncut[cut.stem] = sides;
    cut.makes_dead_end = static_cast<std::uint8_t>(kOnlyWay[sides] != kNoWay) &
                         static_cast<std::uint8_t>(cut.stem < end);
  }
  twig_count_ += cuts.size() - survivors;
}

}  // namespace mizmaze
