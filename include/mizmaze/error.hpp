#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace mizmaze {

/// Why a call failed. The first three values are the command's exit statuses.
enum class Fault : std::uint8_t {
  NoAnswer = 1,  ///< The input is valid but has no answer: no path, or all tries used up.
  BadInput = 2,  ///< A bad option, a bad or missing file, or something over a limit.
  System = 3,    ///< The system failed, as when a file cannot be written.
  Canceled = 4,  ///< `Context::poll` asked to stop.
};

/// All that the library throws, apart from `std::bad_alloc`. The message is meant for the user.
class Error : public std::runtime_error {
 public:
  Error(Fault fault, const std::string& message) : std::runtime_error(message), fault_(fault) {}

  Fault fault() const noexcept { return fault_; }

 private:
  Fault fault_;
};

}  // namespace mizmaze
