// The functions that fmt keeps in its compiled library, which exists only for the host.

#include <fmt/format-inl.h>
#include <hwy/detect_targets.h>

static_assert(HWY_TARGETS == HWY_WASM, "the kernels must be compiled for WebAssembly's SIMD");

namespace fmt::detail {

template dragonbox::decimal_fp<float> dragonbox::to_decimal(float) noexcept;
template dragonbox::decimal_fp<double> dragonbox::to_decimal(double) noexcept;
template thousands_sep_result<char> thousands_sep_impl(locale_ref);
template char decimal_point_impl(locale_ref);
template void buffer<char>::append(const char*, const char*);
template void vformat_to(buffer<char>&, string_view, basic_format_args<format_context>, locale_ref);

}  // namespace fmt::detail
