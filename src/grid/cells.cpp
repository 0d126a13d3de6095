#include "mizmaze/cells.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/errors.hpp"
#include "base/limits.hpp"

namespace mizmaze {

Cells::Cells(Size size, unsigned states) : states_(states) {
  if (states < 2 || states > kMostStates) {
    throw bad_input("cells have 2 to {} states, not {}", kMostStates, states);
  }
  limits::checked_size(size);
  for (unsigned rest = states - 1; rest != 0; rest >>= 1) planes_.emplace_back(size);
}

Cells::Cells(BitPlane bits) : states_(2) {
  limits::checked_size(bits.size());
  planes_.push_back(std::move(bits));
}

std::uint8_t Cells::get(std::uint32_t x, std::uint32_t y) const {
  unsigned state = 0;
  for (std::size_t bit = 0; bit < planes_.size(); ++bit) {
    state |= static_cast<unsigned>(planes_[bit].get(x, y)) << bit;
  }
  return static_cast<std::uint8_t>(state);
}

void Cells::set(std::uint32_t x, std::uint32_t y, std::uint8_t state) {
  if (state >= states_) throw bad_input("state {} is not among the cells' {}", state, states_);
  for (std::size_t bit = 0; bit < planes_.size(); ++bit) {
    planes_[bit].set(x, y, ((state >> bit) & 1) != 0);
  }
}

void Cells::read_row(std::uint32_t y, std::span<std::uint8_t> states) const {
  std::ranges::fill(states, 0);
  for (std::size_t bit = 0; bit < planes_.size(); ++bit) {
    const std::span<const BitPlane::Word> words = planes_[bit].row(y);
    for (std::size_t x = 0; x < states.size(); ++x) {
      const BitPlane::Word is_set = (words[x / BitPlane::kWordBits] >> x % BitPlane::kWordBits) & 1;
      states[x] |= static_cast<std::uint8_t>(is_set << bit);
    }
  }
}

std::uint64_t Cells::population() const {
  std::uint64_t total = 0;
  for (std::uint32_t y = 0; y < height(); ++y) {
    for (std::size_t i = 0; i < planes_.front().words_per_row(); ++i) {
      BitPlane::Word nonzero = 0;
      for (const BitPlane& plane : planes_) nonzero |= plane.row(y)[i];
      total += std::popcount(nonzero);
    }
  }
  return total;
}

}  // namespace mizmaze
