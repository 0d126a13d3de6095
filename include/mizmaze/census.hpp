#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mizmaze/rule.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

/// A still life, an oscillator or a spaceship, and how many there are of it.
struct CountedObject {
  /// Its code on Catagolue, such as `xs4_33` for the block.
  std::string apgcode;
  std::uint64_t count = 0;
  /// In a census: the number of the first soup that left one.
  std::uint64_t soup = 0;

  bool operator==(const CountedObject&) const = default;
};

/// What many random soups leave once they have settled.
struct SoupCensus {
  Rule rule;
  Seed seed = 0;
  /// The soups have the numbers from `first_soup` on.
  std::uint64_t first_soup = 0;
  std::uint64_t soups = 0;
  /// The most common first, and then by their codes.
  std::vector<CountedObject> objects;
  /// The numbers of the soups that kept growing or changing. Nothing of theirs is counted.
  std::vector<std::uint64_t> unsettled;

  bool operator==(const SoupCensus&) const = default;
};

}  // namespace mizmaze
