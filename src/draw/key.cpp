#include "draw/key.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace mizmaze {

std::vector<Key::Tick> even_ticks(std::int64_t most, std::string_view unit) {
  const std::int64_t parts = std::min<std::int64_t>(most, 4);
  std::vector<Key::Tick> ticks{{0, "0" + std::string(unit)}};
  for (std::int64_t part = 1; part <= parts; ++part) {
    const std::int64_t value = most * part / parts;
    ticks.push_back({static_cast<double>(value) / static_cast<double>(most),
                     with_commas(value) + std::string(unit)});
  }
  return ticks;
}

std::vector<Key::Tick> skewed_ticks(const SkewedScale& scale) {
  constexpr double kLeastGap = 0.13;
  std::vector<Key::Tick> ticks{{0, with_commas(scale.least())}};
  for (std::int64_t decade = 1; decade < scale.most(); decade *= 10) {
    for (const std::int64_t value : {decade, 2 * decade, 5 * decade}) {
      if (value >= scale.most()) break;
      const double position = scale(static_cast<std::int32_t>(value));
      if (position - ticks.back().position >= kLeastGap && 1 - position >= kLeastGap) {
        ticks.push_back({position, with_commas(value)});
      }
    }
  }
  if (scale.most() > scale.least()) ticks.push_back({1, with_commas(scale.most())});
  return ticks;
}

}  // namespace mizmaze
