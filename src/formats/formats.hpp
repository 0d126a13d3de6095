#pragma once

#include <string_view>

#include <vector>
#include "base/output_kinds.hpp"
#include "figure/forecast.hpp"
#include "mizmaze/output.hpp"

namespace mizmaze {

/// A row of the table of formats that can be written.
struct OutputFormat : Format {
  /// Throws what `write` would, if a subject that is not made yet will be over a limit.
  void (*check_limits)(const Forecast& subject, const Style& style) = nullptr;
  /// Which options serve it, beyond those that shape the cells.
  OutputKinds kinds = 0;
};

/// Those that hold only one subject, and lie in its folder. The catalog defines this.
std::vector<OutputFormat> formats_of_subjects();

const OutputFormat& row_of(const Format& format);

/// Stands for playing in the terminal, which is no format but has limits too.
inline constexpr std::string_view kLiveOutput = "live";

/// `OutputFormat::check_limits`, by a format's name.
void check_output(std::string_view format, const Forecast& subject, const Style& style);

/// The format that a path's extension names; null if it names none.
const Format* find_format_of(std::string_view path);
/// Likewise, but throws.
const Format& format_of(std::string_view path);

}  // namespace mizmaze
