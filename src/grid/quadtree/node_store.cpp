#include "grid/quadtree/node_store.hpp"

#include <algorithm>
#include <bit>
#include <vector>

namespace mizmaze {

NodeStore::NodeStore(int leaf_level, std::size_t planes)
    : leaf_level_(leaf_level),
      planes_(planes),
      words_a_plane_((std::size_t{1} << (2 * leaf_level)) / BitPlane::kWordBits),
      row_mask_((Word{1} << leaf_side()) - 1),
      branches_(1),
      leaves_(words_a_leaf()) {
  branches_[branches_.take()] = {};
  std::fill_n(leaves_.at(leaves_.take()), words_a_leaf(), 0);
}

std::size_t NodeStore::bytes() const {
  return branches_.in_use() * sizeof(Branch) + leaves_.in_use() * words_a_leaf() * sizeof(Word) +
         branch_index_.bytes() + leaf_index_.bytes();
}

NodeStore::Word NodeStore::occupied_in_row(NodeId leaf, int y) const {
  Word cells = 0;
  for (std::size_t plane = 0; plane < planes_; ++plane) cells |= leaf_row(leaf, plane, y);
  return cells;
}

std::uint8_t NodeStore::state_in(NodeId leaf, int x, int y) const {
  Word state = 0;
  for (std::size_t plane = 0; plane < planes_; ++plane)
    state |= ((leaf_row(leaf, plane, y) >> x) & 1) << plane;
  return static_cast<std::uint8_t>(state);
}

// Each word has a factor of its own, so that the products need not wait for each other.
std::uint64_t NodeStore::hash_of_leaf(const Word* words) const {
  std::uint64_t sum = 0;
  std::uint64_t factor = 0x9e3779b97f4a7c15;
  for (const Word word : std::span(words, words_a_leaf())) {
    sum += (word ^ (word >> 29)) * factor;
    sum = std::rotl(sum, 23);
    factor += 0xc2b2ae3d27d4eb4e;
  }
  return stirred(sum);
}

NodeId NodeStore::leaf(const Word* words) {
  const std::size_t count = words_a_leaf();
  if (std::all_of(words, words + count, [](Word word) { return word == 0; })) return kNoCells;
  const auto is_wanted = [&](NodeId item) {
    return std::equal(words, words + count, leaves_.at(item));
  };
  const auto add = [&] {
    const NodeId item = leaves_.take();
    std::copy_n(words, count, leaves_.at(item));
    return item;
  };
  const NodeId item = leaf_index_.find_or_add(hash_of_leaf(words), is_wanted, add);
  if (leaf_index_.is_crowded_by(item)) {
    leaf_index_.rebuild(
        leaves_.end(), [](NodeId) { return true; },
        [&](NodeId other) { return hash_of_leaf(leaves_.at(other)); });
  }
  return item | kLeafMark;
}

NodeId NodeStore::find_or_add(Quarters wanted, std::uint64_t hash) {
  if (has_quarters(kNoCells, wanted)) return kNoCells;
  const auto add = [&] {
    const NodeId node = branches_.take();
    branches_[node] = {wanted, kNoCells, 0};
    return node;
  };
  const NodeId node = branch_index_.find_or_add(
      hash, [&](NodeId other) { return has_quarters(other, wanted); }, add);
  // An id past all earlier ones is given out only when no dropped node is left, so all are in use.
  if (branch_index_.is_crowded_by(node)) {
    branch_index_.rebuild(
        branches_.end(), [](NodeId) { return true; },
        [&](NodeId other) { return hash_of(quarters(other)); });
  }
  return node;
}

void NodeStore::join_all(std::span<const Quarters> squares, std::span<NodeId> joined) {
  for (const Quarters& square : squares) branch_index_.prefetch(hash_of(square));
  for (std::size_t i = 0; i < squares.size(); ++i) {
    joined[i] = branch_index_.likeliest(hash_of(squares[i]), branches_.end());
    expect(joined[i]);
  }
  // Branch 0 is the empty one, so that needs no case of its own.
  for (std::size_t i = 0; i < squares.size(); ++i) {
    if (!has_quarters(joined[i], squares[i])) joined[i] = join(squares[i]);
  }
}

void NodeStore::keep_only(std::span<const NodeId> roots, bool keeps_futures) {
  std::vector<bool> kept_branches(branches_.end());
  std::vector<bool> kept_leaves(leaves_.end());
  kept_branches[kNoCells] = kept_leaves[kNoCells] = true;
  const auto mark_of = [&](NodeId node) {
    return (node & kLeafMark) != 0 ? kept_leaves[node & ~kLeafMark] : kept_branches[node];
  };
  std::vector<NodeId> waiting(roots.begin(), roots.end());
  for (const NodeId root : roots) {
    if ((root & kLeafMark) == 0) waiting.push_back(branches_[root].future);
  }
  while (!waiting.empty()) {
    const NodeId node = waiting.back();
    waiting.pop_back();
    if (mark_of(node)) continue;
    mark_of(node) = true;
    if ((node & kLeafMark) != 0) continue;
    waiting.insert(waiting.end(), quarters(node).begin(), quarters(node).end());
    if (keeps_futures) waiting.push_back(branches_[node].future);
  }
  for (NodeId node = 0; node < branches_.end(); ++node) {
    Branch& kept = branches_[node];
    if (kept_branches[node] && !mark_of(kept.future)) kept = {kept.quarters, kNoCells, 0};
  }
  branches_.keep_only(kept_branches);
  leaves_.keep_only(kept_leaves);
  branch_index_.rebuild(
      branches_.end(), [&](NodeId node) -> bool { return kept_branches[node]; },
      [&](NodeId node) { return hash_of(quarters(node)); });
  leaf_index_.rebuild(
      leaves_.end(), [&](NodeId item) -> bool { return kept_leaves[item]; },
      [&](NodeId item) { return hash_of_leaf(leaves_.at(item)); });
}

}  // namespace mizmaze
