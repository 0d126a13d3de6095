#pragma once

#include "formats/pattern/placement.hpp"
#include "formats/text_input.hpp"

namespace mizmaze {

/// The format of Mirek's Cellebration.
Pattern read_mcell(const TextInput& input, const Placement& placement);

}  // namespace mizmaze
