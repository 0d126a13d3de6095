#include "base/simd.hpp"

#include <algorithm>
#include <atomic>

namespace mizmaze {
namespace {

/// Asks for the features that Highway compiles each of its targets with. F16C, which older
/// compilers cannot ask about, came before AVX2 on every CPU.
Simd simd_of_cpu() {
#if defined(__x86_64__) || defined(__i386__)
  __builtin_cpu_init();
  const bool has_sse4 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt") &&
                        __builtin_cpu_supports("pclmul") && __builtin_cpu_supports("aes");
  const bool has_avx2 = has_sse4 && __builtin_cpu_supports("avx2") &&
                        __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
                        __builtin_cpu_supports("fma");
  const bool has_avx512 = has_avx2 && __builtin_cpu_supports("avx512f") &&
                          __builtin_cpu_supports("avx512vl") &&
                          __builtin_cpu_supports("avx512dq") &&
                          __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd");
  if (has_avx512) return Simd::Avx512;
  if (has_avx2) return Simd::Avx2;
  if (has_sse4) return Simd::Sse4;
#endif
  return Simd::Baseline;
}

std::atomic<Simd>& chosen_simd() {
  static std::atomic<Simd> chosen = simd_of_cpu();
  return chosen;
}

}  // namespace

Simd simd_in_use() {
  return chosen_simd().load(std::memory_order_relaxed);
}

void limit_simd(Simd best) {
  chosen_simd() = std::min(best, simd_of_cpu());
}

}  // namespace mizmaze
