#pragma once

#include "analysis/solvers/search_record.hpp"
#include "figure/washes.hpp"

namespace mizmaze {

inline constexpr Color kRuledOutColor{0x6a, 0x70, 0x96, 110};
inline constexpr Color kScannedColor{0xff, 0xc2, 0x3d, 90};

/// What a solver has done after so many expansions. The last `trail` of them stand out.
Wash search_wash(const Figure& figure, const SearchRecord& record, std::size_t expansions,
                 std::uint64_t trail);

}  // namespace mizmaze
