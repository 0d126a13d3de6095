#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/simd.hpp"

namespace mizmaze {

/// The best that the CPU has, and that the system has switched on.
Simd simd_of_cpu();

/// A hint to the system, which may ignore it.
void prefer_huge_pages(void* begin, std::size_t bytes);

/// Where the user's fonts may be, and then the system's.
std::vector<std::string> font_folders();

/// Where Golly keeps the user's rules, and then its own.
std::vector<std::string> golly_rule_folders();

}  // namespace mizmaze
