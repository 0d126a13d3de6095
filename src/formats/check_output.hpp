#pragma once

#include <string_view>

#include "paint/forecast.hpp"

namespace mizmaze {

/// Stands for playing in the terminal, which is no format but has limits too.
inline constexpr std::string_view kLiveOutput = "live";

/// Throws what the format's writer would, if the subject will be over one of its limits.
void check_output(std::string_view format, const Forecast& subject, const Style& style);

}  // namespace mizmaze
