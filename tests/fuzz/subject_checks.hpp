#pragma once

#include <string_view>

#include "mizmaze/error.hpp"
#include "mizmaze/figure.hpp"

namespace mizmaze::fuzz {

/// One thread, and a `poll` that cancels long work. It counts calls, so that a run can be repeated.
Context impatient_context();

/// Whether `call` returns, as against throwing an `Error`.
template <typename Call>
bool accepts(const Call& call) {
  try {
    call();
  } catch (const Error&) {
    return false;
  }
  return true;
}

/// Throws something that is not an `Error`, unless the claim holds.
void require(bool holds, std::string_view claim);

/// Saves, measures, solves and prints what a reader returned, if it is small.
void check_subject(const Subject& subject);

}  // namespace mizmaze::fuzz
