#pragma once

#include <span>
#include <string>

#include "base/input_path.hpp"
#include "base/output_file.hpp"
#include "mizmaze/figure.hpp"

// An output never destroys work, unless `Context::force` says so.

namespace mizmaze {

/// Also through links and other spellings, and whether or not the file is there yet.
bool is_same_file(const std::string& one, const std::string& other);

/// What can be told before anything is made: the file is no mask or sheet in use, and no picture,
/// JSON or pattern of ours that someone has edited.
void check_may_be_replaced(const OutputFile& file, std::span<const InputPath> inputs,
                           const Context& context);

/// For a finished file: if it replaces an input, it holds all that the input did.
void check_loses_nothing(const OutputFile& file, std::span<const InputPath> inputs,
                         const Context& context);

/// `save`, for a figure that has inputs beyond its own.
void save_sparing(const Figure& figure, const std::string& path, std::span<const InputPath> inputs,
                  const Context& context);

}  // namespace mizmaze
