#pragma once

#include <span>
#include <string_view>

#include "base/option.hpp"
#include "mizmaze/figure.hpp"

namespace mizmaze {

/// Remarks on each option that serves none of the outputs, which are formats' names or
/// `kLiveOutput`.
void remark_on_unserved(std::span<const OptionUse> uses, std::span<const std::string_view> outputs,
                        const Style& style, bool has_thin_walls, const Context& context);

/// The same for a figure that is written for the first time; later it says nothing.
void remark_on_unserved(const Figure& figure, std::span<const std::string_view> outputs,
                        const Context& context);

}  // namespace mizmaze
