// The functions that fmt and Highway keep in their compiled libraries, which exist only for the
// host.

#include <fmt/format-inl.h>
#include <hwy/aligned_allocator.h>
#include <hwy/detect_targets.h>

#include <cstdlib>

static_assert(HWY_TARGETS == HWY_WASM, "the kernels must be compiled for WebAssembly's SIMD");

namespace fmt::detail {

template dragonbox::decimal_fp<float> dragonbox::to_decimal(float) noexcept;
template dragonbox::decimal_fp<double> dragonbox::to_decimal(double) noexcept;
template thousands_sep_result<char> thousands_sep_impl(locale_ref);
template char decimal_point_impl(locale_ref);
template void buffer<char>::append(const char*, const char*);
template void vformat_to(buffer<char>&, string_view, basic_format_args<format_context>, locale_ref);

}  // namespace fmt::detail

namespace hwy {

void* AllocateAlignedBytes(std::size_t size, AllocPtr /*allocate*/, void* /*opaque*/) {
  void* memory = nullptr;
  return posix_memalign(&memory, HWY_ALIGNMENT, size) == 0 ? memory : nullptr;
}

void FreeAlignedBytes(const void* memory, FreePtr /*release*/, void* /*opaque*/) {
  std::free(const_cast<void*>(memory));
}

}  // namespace hwy
