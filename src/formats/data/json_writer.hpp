#pragma once

#include <fmt/format.h>

#include <concepts>
#include <string>
#include <string_view>

#include "mizmaze/big_int.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// Streams one JSON object, with each of its own keys on a new line.
class JsonWriter {
 public:
  explicit JsonWriter(Sink& sink) : sink_(sink) { open('{'); }

  JsonWriter& key(std::string_view name);
  /// Any text. Bytes that are not UTF-8 become U+FFFD.
  void text(std::string_view words);
  /// A value that is JSON already.
  void raw(std::string_view json);

  void number(std::integral auto value) {
    const fmt::format_int digits(value);
    raw({digits.data(), digits.size()});
  }

  void number(const BigInt& value) { raw(value.to_string()); }

  template <typename Range>
  void numbers(const Range& values) {
    open('[');
    for (const auto& value : values) number(value);
    close(']');
  }

  void open(char bracket);
  void close(char bracket);
  /// Closes the outer object.
  void finish();

 private:
  Sink& sink_;
  std::string pending_;
  int depth_ = 0;
  bool needs_comma_ = false;
};

}  // namespace mizmaze
