#include "world/spines.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/random.hpp"

namespace mizmaze {
namespace {

constexpr int kBlockBits = 6;
constexpr std::int64_t kBlockSide = 1 << kBlockBits;

Random random_for(Seed seed, Position block, std::uint64_t use) {
  const std::uint64_t key =
      (static_cast<std::uint64_t>(block.y) << 32) | static_cast<std::uint32_t>(block.x);
  return Random(mix(derive_seed(seed, Purpose::WorldSpines, key) + use));
}

Position junction(Seed seed, Position block) {
  constexpr std::uint32_t kInset = 6;
  Random random = random_for(seed, block, 0);
  const std::int64_t x = kInset + random.below(kBlockSide - 2 * kInset);
  const std::int64_t y = kInset + random.below(kBlockSide - 2 * kInset);
  return {block.x * kBlockSide + x, block.y * kBlockSide + y};
}

class Pen {
 public:
  explicit Pen(const Bounds& area) : corner_(area.corner), lines_(area.size) {}

  /// Pushes the middle of the line aside, and does the same to each half. A line never strays more
  /// than two blocks from its ends.
  void wind(Position from, Position to, Random& random) {
    const Position span{to.x - from.x, to.y - from.y};
    if (std::max(std::abs(span.x), std::abs(span.y)) <= 3) {
      stroke(from, to);
      return;
    }
    const std::int64_t percent = std::int64_t{random.below(61)} - 30;
    const Position middle{from.x + span.x / 2 - span.y * percent / 100,
                          from.y + span.y / 2 + span.x * percent / 100};
    wind(from, middle, random);
    wind(middle, to, random);
  }

  BitPlane lines() && { return std::move(lines_); }

 private:
  void stroke(Position at, Position to) {
    for (dot(at); at != to; dot(at)) {
      at = {at.x + std::clamp<std::int64_t>(to.x - at.x, -1, 1),
            at.y + std::clamp<std::int64_t>(to.y - at.y, -1, 1)};
    }
  }

  void dot(Position center) {
    for (const Position offset : {Position{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
      const std::int64_t x = center.x + offset.x - corner_.x;
      const std::int64_t y = center.y + offset.y - corner_.y;
      if (x < 0 || y < 0 || x >= lines_.width() || y >= lines_.height()) continue;
      lines_.set(static_cast<std::uint32_t>(x), static_cast<std::uint32_t>(y));
    }
  }

  Position corner_;
  BitPlane lines_;
};

}  // namespace

BitPlane draw_spines(Seed seed, const Bounds& area) {
  constexpr std::int64_t kStray = 2;
  Pen pen(area);
  const Position first{(area.corner.x >> kBlockBits) - kStray - 1,
                       (area.corner.y >> kBlockBits) - kStray - 1};
  const Position last{((area.corner.x + area.size.width) >> kBlockBits) + kStray,
                      ((area.corner.y + area.size.height) >> kBlockBits) + kStray};
  for (std::int64_t y = first.y; y <= last.y; ++y) {
    for (std::int64_t x = first.x; x <= last.x; ++x) {
      Random random = random_for(seed, {x, y}, 1);
      const Position here = junction(seed, {x, y});
      pen.wind(here, junction(seed, {x + 1, y}), random);
      pen.wind(here, junction(seed, {x, y + 1}), random);
    }
  }
  return std::move(pen).lines();
}

}  // namespace mizmaze
