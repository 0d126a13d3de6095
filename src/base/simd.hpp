#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// Highway compiles each kernel for several instruction sets, and this picks among them. Highway's
// own detection is in its compiled library. Debian ships that only as libhwy.so, which spends 5 ms
// on calibrating a timer whenever it is loaded.

namespace mizmaze {

/// `Baseline` is what the compiler may assume: NEON on ARM64, and plain C++ on x86-64.
enum class Simd : std::uint8_t { Baseline, Sse4, Avx2, Avx512 };
inline constexpr std::array<std::string_view, 4> kSimdNames{"baseline", "SSE4", "AVX2", "AVX-512"};

/// The best that the CPU has, and that `limit_simd` allows.
Simd simd_in_use();

/// Lets tests run the kernels for older instruction sets.
void limit_simd(Simd best);

/// A kernel is null where the build leaves its instruction set out.
template <typename Kernel>
Kernel best_kernel(const std::array<Kernel, kSimdNames.size()>& kernels) {
  auto level = static_cast<std::size_t>(simd_in_use());
  while (kernels[level] == nullptr) --level;
  return kernels[level];
}

}  // namespace mizmaze

/// The function of this name in `mizmaze::HWY_NAMESPACE` that suits the CPU.
#define MIZMAZE_KERNEL(name)                                                                       \
  best_kernel<decltype(&HWY_STATIC_DISPATCH(name))>({&HWY_STATIC_DISPATCH(name),                   \
                                                     HWY_CHOOSE_SSE4(name), HWY_CHOOSE_AVX2(name), \
                                                     HWY_CHOOSE_AVX3(name)})
