#pragma once

#include <string>
#include <string_view>

#include "mizmaze/figure.hpp"

namespace mizmaze::python {

/// A subject's storage as bytes, for pickles: saved JSON is about 60 times as large. Equal subjects
/// give equal bytes.
std::string pack(const Subject& subject);
/// Like `pickle` itself, this trusts its input; it notices only a wrong version or length.
Subject unpack(std::string_view bytes);

}  // namespace mizmaze::python
