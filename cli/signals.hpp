#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/output_file.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze::cli {

inline constexpr std::string_view kOutOfMemory =
    "out of memory; use a smaller --size or input, or allow more memory";

/// From now on a crash leaves no temporary file, and one for lack of memory ends with status 3.
void handle_crashes();

/// Opens a file whose temporary name is removed if a signal, such as Ctrl-C, ends the program.
std::unique_ptr<OutputFile> open_interruptible(const std::string& path);

/// Has `restore` called before a signal ends the program; null for nothing. It must be safe to call
/// in a signal handler.
void on_fatal_signal(void (*restore)());

}  // namespace mizmaze::cli
