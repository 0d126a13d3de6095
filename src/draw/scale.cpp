#include "draw/scale.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace mizmaze {

SkewedScale::SkewedScale(const Field& field, std::int32_t least, double rank_share)
    : least_(least), most_(least) {
  std::vector<std::uint32_t> counts(kBins);
  for (const std::int32_t value : field) {
    gaps_ += value == kNoValue ? 1 : 0;
    most_ = std::max(most_, value);
    ++counts[bin_of(std::max(value, least))];
  }
  const std::size_t first = bin_of(least_);
  const std::size_t last = bin_of(most_);
  // The least value is often half of all. Ranking it too would waste half of the palette.
  counts[first] = 0;
  std::partial_sum(counts.begin(), counts.end(), counts.begin());
  for (std::size_t bin = first + 1; bin <= last; ++bin) {
    const double logarithm = static_cast<double>(bin - first) / static_cast<double>(last - first);
    const double rank = static_cast<double>(counts[bin]) / counts[last];
    positions_[bin] = static_cast<float>(std::lerp(logarithm, rank, rank_share));
  }
}

}  // namespace mizmaze
