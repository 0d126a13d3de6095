// In each round, every chamber but the largest grows a random blob through the rock until it meets
// other floor, and a tunnel follows the way that the blob took. That at least halves the chambers.

#include <algorithm>
#include <span>

#include "base/random.hpp"
#include "base/work.hpp"
#include "cave/volume.hpp"

namespace mizmaze {
namespace {

constexpr unsigned kFaces = 6;
constexpr std::size_t kLeastChamber = 16;

using Chamber = std::vector<std::uint32_t>;

/// The largest comes first.
std::vector<Chamber> find_chambers(const Volume& volume, const Context& context) {
  Pace pace(context, "connecting", volume.walls.size());
  std::vector<std::uint8_t> is_done = volume.walls;
  std::vector<Chamber> chambers;
  for (std::uint32_t first = 0; first < is_done.size(); ++first) {
    if (is_done[first] != 0) continue;
    is_done[first] = 1;
    Chamber& chamber = chambers.emplace_back(1, first);
    for (std::size_t i = 0; i < chamber.size(); ++i) {
      pace.tick();
      for (unsigned way = 0; way < kFaces; ++way) {
        const auto next = volume.beside(chamber[i], way);
        if (!next || is_done[*next] != 0) continue;
        is_done[*next] = 1;
        chamber.push_back(*next);
      }
    }
  }
  if (!chambers.empty())
    std::swap(chambers.front(), *std::ranges::max_element(chambers, {}, &Chamber::size));
  return chambers;
}

class Digger {
 public:
  Digger(const Volume& volume, Seed seed)
      : volume_(volume), random_(seed), arrivals_(volume.walls.size(), kUnreached) {}

  /// Appends the rock between a chamber and some other floor, which must exist.
  void find_way_out(const Chamber& chamber, std::vector<std::uint32_t>& spine) {
    reached_ = front_ = chamber;
    for (const std::uint32_t cell : chamber) arrivals_[cell] = kSource;
    for (std::uint32_t cell = grow(); arrivals_[cell] != kSource;) {
      cell = volume_.beside(cell, arrivals_[cell] ^ 1U).value();
      spine.push_back(cell);
    }
    for (const std::uint32_t cell : reached_) arrivals_[cell] = kUnreached;
  }

 private:
  static constexpr std::uint8_t kSource = kFaces;
  static constexpr std::uint8_t kUnreached = kFaces + 1;

  std::uint32_t grow() {
    for (;;) {
      const std::uint32_t cell = random_.take_from(front_);
      for (std::uint8_t way = 0; way < kFaces; ++way) {
        const auto next = volume_.beside(cell, way);
        if (!next || arrivals_[*next] != kUnreached) continue;
        arrivals_[*next] = way;
        reached_.push_back(*next);
        if (volume_.walls[*next] == 0) return *next;
        front_.push_back(*next);
      }
    }
  }

  const Volume& volume_;
  Random random_;
  std::vector<std::uint8_t> arrivals_;
  std::vector<std::uint32_t> reached_;
  std::vector<std::uint32_t> front_;
};

void dig(Volume& volume, std::span<const Chamber> chambers, Seed seed) {
  std::vector<std::uint32_t> spine;
  Digger digger(volume, seed);
  for (const Chamber& chamber : chambers) digger.find_way_out(chamber, spine);
  for (const std::uint32_t cell : spine) {
    volume.walls[cell] = 0;
    for (unsigned way = 0; way < kFaces; ++way) {
      if (const auto next = volume.beside(cell, way)) volume.walls[*next] = 0;
    }
  }
}

}  // namespace

std::vector<std::uint32_t> volume_region_sizes(const Cave& cave, const Context& context) {
  std::vector<std::uint32_t> sizes;
  for (const Chamber& chamber : find_chambers(Volume::of(cave, false), context))
    sizes.push_back(static_cast<std::uint32_t>(chamber.size()));
  return sizes;
}

std::uint64_t connect_volume(Volume& volume, Connect connect, Seed seed, const Context& context) {
  for (std::uint64_t round = 0;; ++round) {
    std::vector<Chamber> chambers = find_chambers(volume, context);
    if (chambers.empty() || (connect == Connect::Retry && chambers.size() > 1)) return 0;
    std::vector<Chamber> kept;
    for (Chamber& chamber : std::span(chambers).subspan(1)) {
      if (connect == Connect::Tunnel && chamber.size() >= kLeastChamber) {
        kept.push_back(std::move(chamber));
      } else {
        for (const std::uint32_t cell : chamber) volume.walls[cell] = 1;
      }
    }
    if (kept.empty()) return chambers.front().size();
    dig(volume, kept, derive_seed(seed, Purpose::Tunnels, round));
  }
}

}  // namespace mizmaze
