#include <fmt/compile.h>

#include <array>
#include <unordered_map>

#include "base/text.hpp"
#include "formats/pattern/macrocell.hpp"
#include "formats/pattern/notes.hpp"
#include "formats/pattern/rle.hpp"
#include "formats/printer.hpp"
#include "grid/pattern.hpp"
#include "grid/quadtree/cell_tree.hpp"

namespace mizmaze {
namespace {

/// Writes each distinct square once, after its parts. Lines count from 1, and 0 is empty space.
class NodeWriter {
 public:
  NodeWriter(const NodeStore& nodes, bool has_two_states, Sink& sink)
      : nodes_(nodes), has_two_states_(has_two_states), sink_(sink) {}

  std::uint32_t write(NodeId node, int level) {
    if (node == kNoCells) return 0;
    if (const auto found = numbers_.find(node); found != numbers_.end()) return found->second;
    if (level == CellTree::kLeafLevel)
      return numbers_[node] = has_two_states_ ? write_leaf(node) : write_part_of(node, level, 0, 0);
    Quarters parts = nodes_.quarters(node);
    for (std::uint32_t& part : parts) part = write(part, level - 1);
    return numbers_[node] = write_branch(level, parts);
  }

 private:
  std::uint32_t write_branch(int level, const Quarters& parts) {
    std::array<char, 64> line{};
    const char* end = fmt::format_to(line.data(), FMT_COMPILE("{} {} {} {} {}\n"), level, parts[0],
                                     parts[1], parts[2], parts[3]);
    sink_.write({line.data(), static_cast<std::size_t>(end - line.data())});
    return ++lines_;
  }

  std::uint32_t write_leaf(NodeId leaf) {
    text_.clear();
    for (BitPlane::Word rows = *nodes_.leaf_words(leaf); rows != 0; rows >>= 8) {
      for (BitPlane::Word row = rows & 0xff; row != 0; row >>= 1)
        text_ += (row & 1) != 0 ? '*' : '.';
      text_ += '$';
    }
    sink_.write(text_ += '\n');
    return ++lines_;
  }

  /// With more states, the squares of the file go down to 2x2 cells.
  std::uint32_t write_part_of(NodeId leaf, int level, int left, int top) {
    if (level == 0) return nodes_.state_in(leaf, left, top);
    const int half = 1 << (level - 1);
    Quarters parts{};
    for (int i = 0; i < 4; ++i)
      parts[i] = write_part_of(leaf, level - 1, left + i % 2 * half, top + i / 2 * half);
    if (parts == Quarters{}) return 0;
    const auto [entry, is_new] = small_numbers_.at(level - 1).try_emplace(parts);
    if (is_new) entry->second = write_branch(level, parts);
    return entry->second;
  }

  struct PartsHash {
    std::size_t operator()(const Quarters& parts) const {
      return static_cast<std::size_t>(NodeStore::hash_of(parts));
    }
  };

  const NodeStore& nodes_;
  bool has_two_states_;
  Sink& sink_;
  std::uint32_t lines_ = 0;
  std::string text_;
  std::unordered_map<NodeId, std::uint32_t> numbers_;
  /// For each level up to that of a leaf.
  std::array<std::unordered_map<Quarters, std::uint32_t, PartsHash>, CellTree::kLeafLevel>
      small_numbers_;
};

void write_macrocell_head(const Pattern& pattern, Sink& sink) {
  print(sink, "[M2] (mizmaze)\n#R {}\n", rule_and_grid_text(pattern));
  if (generation_of(pattern) != 0) print(sink, "#G {}\n", generation_of(pattern).to_string());
  if (!pattern.corner && (pattern.wrap == Wrap::Ring || pattern.wrap == Wrap::Moebius))
    print(sink, "{}{}\n", kRleRingComment, pattern.cells.height());
}

void write_nodes(const Pattern& pattern, Sink& sink) {
  std::shared_ptr<const CellTree> tree;
  if (pattern.corner) {
    tree = tree_of(pattern);
  } else {
    tree = tree_of(
        {pattern.cells, pattern.rule, Wrap::None, 0, centered_corner(pattern.cells.size())});
  }
  // Golly runs a rule file by its algorithm for many states, which reads no other form.
  const bool has_two_states = pattern.rule.states == 2 && pattern.rule.file_text().empty();
  NodeWriter(tree->nodes, has_two_states, sink).write(tree->root.node, tree->root.level);
}

}  // namespace

void write_macrocell(const Pattern& pattern, std::string_view comment, Sink& sink) {
  write_macrocell_head(pattern, sink);
  write_tagged_notes(pattern.notes, sink);
  write_long_comment(comment, sink);
  for (std::string_view rest = pattern.rule.file_text(); !rest.empty();)
    print(sink, "{}{}\n", kRuleFileComment, take_line(rest));
  write_nodes(pattern, sink);
}

void write_macrocell_cells(const Pattern& pattern, Sink& sink) {
  write_macrocell_head(pattern, sink);
  write_nodes(pattern, sink);
}

}  // namespace mizmaze
