// A graph without a loop is one tree if it has one edge fewer than nodes. To see a loop close, it
// is enough to know which cells of the last row are joined already.

#include "tree_check.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <numeric>
#include <stdexcept>
#include <vector>

namespace mizmaze::bench {
namespace {

class BlockRows {
 public:
  explicit BlockRows(const std::string& path) : file_(path, std::ios::binary) {
    std::string line;
    std::getline(file_, line);
    if (line != "P4") throw std::invalid_argument(path + " is not a raw PBM");
    while (file_.peek() == '#') std::getline(file_, line);
    file_ >> width_ >> height_;
    file_.ignore();
    row_.resize((width_ + 7) / 8);
  }

  std::uint32_t cells_across() const { return width_ / 2; }
  std::uint32_t cells_down() const { return height_ / 2; }

  void advance() {
    if (!file_.read(row_.data(), std::ssize(row_))) throw std::invalid_argument("the PBM is short");
  }
  bool is_open(std::uint32_t x) const { return (row_[x / 8] & (0x80 >> (x % 8))) == 0; }

 private:
  std::ifstream file_;
  std::uint32_t width_ = 0;
  std::uint32_t height_ = 0;
  std::vector<char> row_;
};

}  // namespace

std::string_view check_tree(const std::string& path) {
  BlockRows blocks(path);
  const std::uint32_t width = blocks.cells_across();
  // Sets below `width` come from the row above, and the others are new in this row.
  std::vector<std::uint32_t> set_of(width);
  std::vector<std::uint32_t> parent(std::size_t{2} * width);
  std::vector<std::uint32_t> column_of(parent.size());
  const auto root_at = [&](std::uint32_t x) {
    std::uint32_t set = set_of[x];
    while (parent[set] != set) set = parent[set] = parent[parent[set]];
    return set;
  };

  std::uint64_t passages = 0;
  for (std::uint32_t y = 0; y < blocks.cells_down(); ++y) {
    std::iota(parent.begin(), parent.end(), 0);
    blocks.advance();
    for (std::uint32_t x = 0; x < width; ++x) {
      const bool opens_north = y > 0 && blocks.is_open(2 * x + 1);
      passages += opens_north ? 1 : 0;
      set_of[x] = opens_north ? set_of[x] : width + x;
    }
    blocks.advance();
    for (std::uint32_t x = 1; x < width; ++x) {
      if (!blocks.is_open(2 * x)) continue;
      const auto [lower, higher] = std::minmax({root_at(x - 1), root_at(x)});
      if (lower == higher) return "a loop";
      parent[higher] = lower;
      ++passages;
    }
    // Each set is renamed after its last column.
    for (std::uint32_t x = 0; x < width; ++x) {
      set_of[x] = root_at(x);
      column_of[set_of[x]] = x;
    }
    for (std::uint32_t& set : set_of) set = column_of[set];
  }
  return passages + 1 == std::uint64_t{width} * blocks.cells_down() ? "one tree"
                                                                    : "several regions";
}

}  // namespace mizmaze::bench
