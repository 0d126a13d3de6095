#pragma once

#include <memory>
#include <string>

#include "mizmaze/io.hpp"

namespace mizmaze::cli {

/// Opens a file whose temporary name is removed if a signal, such as Ctrl-C, ends the program.
std::unique_ptr<OutputFile> open_interruptible(const std::string& path);

}  // namespace mizmaze::cli
