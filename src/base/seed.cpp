#include "mizmaze/seed.hpp"

#include <random>

#include "base/random.hpp"
#include "base/text.hpp"

namespace mizmaze {

Seed seed_from_text(std::string_view text) {
  if (const auto number = parse_unsigned(text)) return *number;
  Seed hash = mix(text.size());
  for (const char c : text) hash = mix(hash ^ static_cast<unsigned char>(c));
  return hash;
}

Seed random_seed() {
  constexpr Seed kTwelveDigits = 1'000'000'000'000;
  std::random_device device;
  const Seed high = device();
  return ((high << 32) | device()) % kTwelveDigits;
}

}  // namespace mizmaze
