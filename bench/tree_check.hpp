#pragma once

#include <string>
#include <string_view>

namespace mizmaze::bench {

/// Reads a maze from a PBM in block form, a row at a time and without any code of the library's.
/// Returns "one tree", "a loop" or "several regions".
std::string_view check_tree(const std::string& path);

}  // namespace mizmaze::bench
