#pragma once

#include <fmt/core.h>

#include <utility>

#include "mizmaze/error.hpp"

// A message is one or two lines, in lower case and without a final period. It names the option, or
// the file and line, and then the way out.

namespace mizmaze {

template <typename... Args>
Error bad_input(fmt::format_string<Args...> message, Args&&... args) {
  return {Fault::BadInput, fmt::format(message, std::forward<Args>(args)...)};
}

template <typename... Args>
Error no_answer(fmt::format_string<Args...> message, Args&&... args) {
  return {Fault::NoAnswer, fmt::format(message, std::forward<Args>(args)...)};
}

template <typename... Args>
Error system_failure(fmt::format_string<Args...> message, Args&&... args) {
  return {Fault::System, fmt::format(message, std::forward<Args>(args)...)};
}

}  // namespace mizmaze
