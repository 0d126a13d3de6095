#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <utility>

#include "mizmaze/message.hpp"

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
  Error(Fault fault, Message message)
      : std::runtime_error(message.text()),
        fault_(fault),
        message_(std::make_shared<const Message>(std::move(message))) {}

  Fault fault() const noexcept { return fault_; }
  /// What `what()` says, in parts, with the options concerned and the system's `errno`.
  const Message& message() const noexcept { return *message_; }

 private:
  Fault fault_;
  /// Shared, since copying an exception must not throw.
  std::shared_ptr<const Message> message_;
};

}  // namespace mizmaze
