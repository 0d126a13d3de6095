#include "automaton/engines/leaf_stepper.hpp"

#include <cstring>

#include "automaton/column_stepper.hpp"
#include "automaton/life_kernels.hpp"
#include "automaton/states/cell_rule.hpp"
#include "base/bit_bytes.hpp"
#include "grid/pattern.hpp"

namespace mizmaze {
namespace {

/// For rules with a SIMD kernel. That makes a large leaf cheaper than the lookups that it saves.
class SlicedLeaves final : public LeafStepper {
 public:
  explicit SlicedLeaves(const Rule& rule)
      : planes_(planes_for(rule.states)),
        background_(background_of(rule)),
        column_(life_stencil(rule), planes_, 2 * kSide) {}

  int leaf_level() const override { return NodeStore::kMostLeafLevel; }

  NodeId middle_after(NodeStore& nodes, const Quarters& leaves, int steps,
                      bool starts_odd) override {
    const Word before = is_alive(background_, starts_odd) ? ~Word{0} : 0;
    const Word after = is_alive(background_, starts_odd != (steps % 2 == 1)) ? ~Word{0} : 0;
    for (std::size_t plane = 0; plane < planes_; ++plane) {
      Word* rows = column_.rows(plane);
      for (std::size_t half = 0; half < 2; ++half) {
        std::array<LeafRows, 2> sides;
        for (std::size_t side = 0; side < 2; ++side)
          std::memcpy(&sides[side], nodes.leaf_words(leaves[2 * half + side]) + plane * kWords,
                      sizeof(LeafRows));
        for (std::size_t y = 0; y < kSide; ++y)
          rows[half * kSide + y] = (sides[0][y] | Word{sides[1][y]} << kSide) ^ before;
      }
      // Rows that cannot reach the middle in so few steps are left out.
      if (steps < kHalf) std::copy_n(rows + kHalf - steps, kSide + 2 * steps, rows);
    }
    if (steps > 0) column_.run(kSide + 2 * steps, steps);
    NodeStore::LeafWords words;
    for (std::size_t plane = 0; plane < planes_; ++plane) {
      const Word* rows = column_.rows(plane);
      LeafRows middle;
      for (std::size_t y = 0; y < kSide; ++y)
        middle[y] = static_cast<Row>((rows[y] ^ after) >> kHalf);
      std::memcpy(&words[plane * kWords], &middle, sizeof middle);
    }
    return nodes.leaf(words.data());
  }

 private:
  using Row = std::uint32_t;
  static constexpr std::size_t kSide = NodeStore::kMostLeafSide;
  static constexpr int kHalf = kSide / 2;
  static constexpr std::size_t kWords = kSide * kSide / kWordBits;
  using LeafRows = std::array<Row, kSide>;

  std::size_t planes_;
  Background background_;
  ColumnStepper column_;
};

/// For rules that are asked cell by cell, where a lookup is cheaper than all but the smallest leaf.
class ByteLeaves final : public LeafStepper {
 public:
  explicit ByteLeaves(const Rule& rule)
      : rule_(rule.definition->by_cell), planes_(planes_for(rule.states)) {}

  int leaf_level() const override { return NodeStore::kLeastLeafLevel; }

  NodeId middle_after(NodeStore& nodes, const Quarters& leaves, int steps,
                      bool /*starts_odd*/) override {
    std::uint8_t* now = squares_[0].data();
    std::uint8_t* next = squares_[1].data();
    for (int quarter = 0; quarter < 4; ++quarter)
      unpack(nodes.leaf_words(leaves[quarter]),
             now + CellRule::offset(quarter % 2 * kSide, quarter / 2 * kSide));
    for (int margin = steps - 1; margin >= 0; --margin) {
      const int first = kSide / 2 - margin;
      const int length = kSide + 2 * margin;
      for (int y = first; y < first + length; ++y) {
        const std::ptrdiff_t at = CellRule::offset(first, y);
        rule_->step(now + at, next + at, (Word{1} << length) - 1);
      }
      std::swap(now, next);
    }
    return nodes.leaf(pack(now + CellRule::offset(kSide / 2, kSide / 2)).data());
  }

 private:
  static constexpr int kSide = 1 << NodeStore::kLeastLeafLevel;

  void unpack(const Word* words, std::uint8_t* cells) const {
    for (int y = 0; y < kSide; ++y) {
      std::uint64_t bytes = 0;
      for (std::size_t plane = 0; plane < planes_; ++plane)
        bytes |= spread_to_bytes(words[plane] >> (y * kSide)) << plane;
      std::memcpy(cells + CellRule::offset(0, y), &bytes, sizeof bytes);
    }
  }

  std::array<Word, NodeStore::kMostPlanes> pack(const std::uint8_t* cells) const {
    std::array<Word, NodeStore::kMostPlanes> words{};
    for (int y = 0; y < kSide; ++y) {
      std::uint64_t bytes = 0;
      std::memcpy(&bytes, cells + CellRule::offset(0, y), sizeof bytes);
      for (std::size_t plane = 0; plane < planes_; ++plane)
        words[plane] |= gather_from_bytes(bytes >> plane) << (y * kSide);
    }
    return words;
  }

  std::shared_ptr<const CellRule> rule_;
  std::size_t planes_;
  std::array<std::array<std::uint8_t, 2 * kSide * CellRule::kStride>, 2> squares_{};
};

}  // namespace

std::unique_ptr<LeafStepper> make_leaf_stepper(const Rule& rule) {
  if (rule.definition && rule.definition->by_cell) return std::make_unique<ByteLeaves>(rule);
  return std::make_unique<SlicedLeaves>(rule);
}

}  // namespace mizmaze
