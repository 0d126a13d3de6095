#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <algorithm>
#include "mizmaze/big_int.hpp"
#include "mizmaze/error.hpp"

namespace mizmaze {

/// The JSON library's message without its prefix. It names the line and the column.
Error json_syntax_error(std::string_view library_message);

/// The keys of a JSON object, with each value's whole numbers in one flat list. A tree of values
/// would take many times the memory. The objects of an array are kept likewise, but of any other
/// nested object only the whole numbers. `null` counts as absent.
class FlatJson {
 public:
  struct Value {
    std::string text;
    std::vector<std::int64_t> numbers;
    /// How many numbers each inner array holds; -1 if they differ, and 0 if there is none.
    std::int64_t row_length = 0;
    bool is_text = false;
    bool is_true = false;
    /// Whether it holds anything but whole numbers.
    bool is_mixed = false;
    /// The digits of those that do not fit `numbers`, by their place there.
    std::map<std::size_t, std::string> large;
    std::map<std::string, std::int64_t> members;
    /// The objects of an array.
    std::vector<FlatJson> records;
  };

  FlatJson() = default;
  explicit FlatJson(std::string_view json);

  bool has(std::string_view key) const { return values_.contains(key); }
  bool has_only_keys_of(const FlatJson& other) const {
    return std::ranges::all_of(values_, [&](const auto& value) { return other.has(value.first); });
  }
  bool is_true(std::string_view key) const { return has(key) && at(key).is_true; }
  std::string_view text(std::string_view key) const;
  std::int64_t number(std::string_view key, std::int64_t least, std::int64_t most) const;
  /// Empty if the key is absent. With a `row_length`, the value must be arrays of that length.
  std::span<const std::int64_t> numbers(std::string_view key, std::int64_t least, std::int64_t most,
                                        std::int64_t row_length = 0) const;
  /// Likewise, for at most a few numbers of any size.
  std::vector<BigInt> big_numbers(std::string_view key) const;
  const std::map<std::string, std::int64_t>& members(std::string_view key) const {
    return at(key).members;
  }
  /// Empty if the key is absent. Otherwise the value must be an array of objects.
  std::span<const FlatJson> records(std::string_view key) const;

 private:
  class Flattener;

  const Value& at(std::string_view key) const;

  std::map<std::string, Value, std::less<>> values_;
};

}  // namespace mizmaze
