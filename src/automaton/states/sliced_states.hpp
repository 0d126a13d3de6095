#pragma once

#include <array>
#include <cstddef>

#include "automaton/stencil.hpp"
#include "automaton/word.hpp"

namespace mizmaze {

/// Builds a rule of several planes from kernels for one. Its stages pass bits on in the planes of
/// the block's target.
template <std::size_t kPlanes>
class SlicedStages {
 public:
  /// One word of each plane.
  using Slice = std::array<Word, kPlanes>;

  explicit SlicedStages(const Block& block) : block_(block) {}

  /// Sets a plane of the target to `pick(Slice)` of the source, with a row to spare on either side.
  template <typename Pick>
  void select(std::size_t plane, const Pick& pick) const {
    const Word* source = block_.source - block_.stride;
    Word* target = block_.target + plane * block_.plane_stride - block_.stride;
    for_each_word(block_.rows + 2,
                  [&](std::size_t at) { target[at] = pick(slice_at(source + at)); });
  }

  /// Runs a stencil of one plane from these bits to a plane of the target.
  void apply(const Stencil& stencil, const Word* bits, std::size_t plane) const {
    Block one_plane = block_;
    one_plane.source = bits;
    one_plane.target = target_plane(plane);
    stencil.step(one_plane);
  }

  Word* target_plane(std::size_t plane) const {
    return block_.target + plane * block_.plane_stride;
  }

  /// Sets the target to `combine(source, target)`.
  template <typename Combine>
  void finish(const Combine& combine) const {
    for_each_word(block_.rows, [&](std::size_t at) {
      const Slice next = combine(slice_at(block_.source + at), slice_at(block_.target + at));
      for (std::size_t plane = 0; plane < kPlanes; ++plane) target_plane(plane)[at] = next[plane];
    });
  }

 private:
  Slice slice_at(const Word* word) const {
    Slice slice{};
    for (std::size_t plane = 0; plane < kPlanes; ++plane)
      slice[plane] = word[plane * block_.plane_stride];
    return slice;
  }

  template <typename Visit>
  void for_each_word(std::size_t rows, const Visit& visit) const {
    for (std::size_t y = 0; y < rows; ++y) {
      for (std::size_t x = 0; x < block_.words; ++x) visit(y * block_.stride + x);
    }
  }

  Block block_;
};

}  // namespace mizmaze
