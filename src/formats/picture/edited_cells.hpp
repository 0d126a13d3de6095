#pragma once

#include <optional>

#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// The subject that an edited PNG or GIF shows, where its picture is one square for each cell. A
/// square that was painted over takes the state that it now looks most like. Empty if the figure
/// has another kind of picture, or if the file has another size.
std::optional<Subject> read_edited_cells(const InputFile& picture, const Figure& before,
                                         const Context& context);

}  // namespace mizmaze
