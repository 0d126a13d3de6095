#pragma once

#include <gtest/gtest.h>

#include <string_view>

#include "mizmaze/error.hpp"

namespace mizmaze::testing {

/// Whether `call` throws an `Error` with this fault whose message contains `words`.
template <typename Call>
::testing::AssertionResult fails_with(Fault fault, std::string_view words, const Call& call) {
  try {
    call();
  } catch (const Error& error) {
    if (error.fault() == fault && std::string_view(error.what()).find(words) != std::string::npos) {
      return ::testing::AssertionSuccess();
    }
    return ::testing::AssertionFailure()
           << "fault " << static_cast<int>(error.fault()) << ": " << error.what();
  }
  return ::testing::AssertionFailure() << "nothing was thrown";
}

}  // namespace mizmaze::testing
