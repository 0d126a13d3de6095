#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "base/errors.hpp"
#include "mizmaze/figure.hpp"
#include "mizmaze/mizmaze.h"

// What every function of the C API needs: statuses for exceptions, and checks on its arguments.

struct mizmaze_figure {  // NOLINT(readability-identifier-naming): the C header names it.
  std::shared_ptr<const mizmaze::Figure> figure;
};

namespace mizmaze::capi {

/// Keeps the message of the exception that is being handled, and returns its status.
mizmaze_status record_failure() noexcept;

template <typename Body>
mizmaze_status guarded(const Body& body) noexcept {
  try {
    body();
    return MIZMAZE_OK;
  } catch (...) {
    return record_failure();
  }
}

void check_not_null(const void* pointer, std::string_view name);

template <typename T>
T& required(T* pointer, std::string_view name) {
  check_not_null(static_cast<const void*>(pointer), name);
  return *pointer;
}

inline std::string_view text_of(const char* text, std::string_view name) {
  return &required(text, name);
}

inline const Figure& figure_of(const mizmaze_figure* handle) {
  return *required(handle, "figure").figure;
}

/// Stores what `make` returns, or an empty value if it fails.
template <typename Result, typename Make>
mizmaze_status produce(Result* result, const Make& make) noexcept {
  return guarded([&] {
    required(result, "the place for the result") = {};
    *result = make();
  });
}

Context context_of(const mizmaze_context* given);
mizmaze_figure* new_figure(Figure figure);
/// A pointer that keeps the figure alive. A frame's handle owns no figure, so that one is copied.
std::shared_ptr<const Figure> share(const mizmaze_figure* handle);

mizmaze_buffer buffer_of(std::string bytes, Size shape = {});

template <typename T>
mizmaze_buffer buffer_of(std::span<const T> values, Size shape) {
  return buffer_of({reinterpret_cast<const char*>(values.data()), values.size_bytes()}, shape);
}

/// Bytes for the cells or pixels of a buffer. Throws if their number overflows `size_t`.
std::string room_for(Size shape, unsigned bytes_each);

inline std::span<std::uint8_t> as_bytes(std::string& room) {
  return {reinterpret_cast<std::uint8_t*>(room.data()), room.size()};
}

/// Throws unless the window is within the limits, and the caller's `size` bytes can hold it.
Bounds checked_window(const Bounds& window, const void* cells, std::size_t size);

}  // namespace mizmaze::capi
