#include "analysis/jumps/contraction.hpp"

#include <numeric>
#include <utility>

#include "base/work.hpp"

namespace mizmaze {
namespace {

class Contraction {
 public:
  explicit Contraction(LinkTable& links)
      : links_(links),
        ranks_(links.size(), kRankOfCore),
        core_(links.size()),
        changed_in_(links.size()),
        is_too_costly_(links.size()),
        direct_costs_(links.size(), kNoPathCost) {
    std::iota(core_.begin(), core_.end(), Node{0});
  }

  /// Returns whether enough was bypassed to make another such round worth its time.
  bool run_round(std::size_t most_links, const Context& context) {
    Pace pace(context, "bypassing jump points", core_.size());
    ++round_;
    for (const Node point : core_) {
      pace.tick();
      const std::size_t count = links_.of(point).size();
      // Neighbors wait for the next round, or a corridor would become one long climb.
      if (count == 0 || count > most_links || changed_in_[point] == round_) continue;
      if (is_too_costly_[point]) continue;
      is_too_costly_[point] = !list_shortcuts(point);
      if (!is_too_costly_[point]) bypass(point);
    }
    const std::size_t bypassed =
        std::erase_if(core_, [&](Node point) { return ranks_[point] != kRankOfCore; });
    constexpr std::size_t kLeastShare = 16;
    return bypassed > core_.size() / kLeastShare;
  }

  std::vector<std::uint32_t> take_ranks() { return std::move(ranks_); }

 private:
  struct Shortcut {
    Node from;
    Node to;
    PathCost cost;
  };

  /// Whether one link or two lead as cheaply from the point whose `direct_costs_` are noted.
  bool has_other_way(Node to, PathCost cost) const {
    PathCost least = direct_costs_[to];
    for (const JumpLink& link : links_.of(to))
      least = std::min(least, direct_costs_[link.to] + link.cost);
    return least <= cost;
  }

  /// Returns false if there would be more of them than the links that they replace.
  bool list_shortcuts(Node point) {
    const std::span<const JumpLink> own = links_.of(point);
    const std::size_t most = own.size();
    shortcuts_.clear();
    for (std::size_t i = 0; i + 1 < own.size() && shortcuts_.size() <= most; ++i) {
      const Node from = own[i].to;
      for (const JumpLink& link : links_.of(from)) direct_costs_[link.to] = link.cost;
      direct_costs_[point] = kNoPathCost;
      for (const JumpLink& onward : own.subspan(i + 1)) {
        const PathCost cost = own[i].cost + onward.cost;
        if (!has_other_way(onward.to, cost)) shortcuts_.push_back({from, onward.to, cost});
      }
      for (const JumpLink& link : links_.of(from)) direct_costs_[link.to] = kNoPathCost;
    }
    return shortcuts_.size() <= most;
  }

  void bypass(Node point) {
    ranks_[point] = bypassed_++;
    for (const JumpLink& link : links_.of(point)) {
      links_.remove(link.to, point);
      changed_in_[link.to] = round_;
      is_too_costly_[link.to] = false;
    }
    for (const Shortcut& shortcut : shortcuts_) {
      if (links_.find(shortcut.from, shortcut.to) != nullptr) {
        links_.remove(shortcut.from, shortcut.to);
        links_.remove(shortcut.to, shortcut.from);
      }
      links_.add(shortcut.from, {shortcut.cost, shortcut.to, point});
      links_.add(shortcut.to, {shortcut.cost, shortcut.from, point});
    }
  }

  LinkTable& links_;
  std::vector<std::uint32_t> ranks_;
  std::vector<Node> core_;
  std::vector<std::uint32_t> changed_in_;
  /// Whether a point was tried in vain, and still has the same links.
  std::vector<bool> is_too_costly_;
  std::vector<PathCost> direct_costs_;
  std::vector<Shortcut> shortcuts_;
  std::uint32_t round_ = 0;
  std::uint32_t bypassed_ = 0;
};

}  // namespace

std::vector<std::uint32_t> contract(LinkTable& links, std::size_t most_links,
                                    const Context& context) {
  Contraction contraction(links);
  // The cheapest go first, and leave their neighbors with fewer links.
  for (std::size_t limit = 4; limit <= most_links;) {
    if (!contraction.run_round(limit, context)) limit += 2;
  }
  return contraction.take_ranks();
}

}  // namespace mizmaze
