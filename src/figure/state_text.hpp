#pragma once

#include <cstdint>

#include "figure/mark.hpp"
#include "figure/state_rows.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// Writes `.` for state 0, `#` for 1 and `+` for any other, with a blank line between slices.
/// The marks are in the order of their cells.
void write_states(StateRows& rows, std::uint32_t slice_height, const Marks& marks, Sink& sink,
                  const Context& context);

}  // namespace mizmaze
