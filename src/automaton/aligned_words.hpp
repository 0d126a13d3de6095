#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <new>

#include "automaton/stencil.hpp"

namespace mizmaze {

/// Clear words, aligned as a `Block` must be.
class AlignedWords {
 public:
  explicit AlignedWords(std::size_t count)
      : words_(static_cast<BitPlane::Word*>(
            ::operator new(count * sizeof(BitPlane::Word), kAlignment))) {
    std::fill_n(words_.get(), count, 0);
  }

  BitPlane::Word* data() { return words_.get(); }

 private:
  static constexpr std::align_val_t kAlignment{Block::kAlignment * sizeof(BitPlane::Word)};

  struct Release {
    void operator()(BitPlane::Word* words) const { ::operator delete(words, kAlignment); }
  };

  std::unique_ptr<BitPlane::Word, Release> words_;
};

}  // namespace mizmaze
