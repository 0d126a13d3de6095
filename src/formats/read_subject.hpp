#pragma once

#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// Reads any supported file, whose format is told by its content.
Subject read_subject(const InputFile& file, const Context& context);

}  // namespace mizmaze
