#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>
#include "mizmaze/big_int.hpp"

namespace mizmaze {

/// Named figures, for people or for programs.
class Report {
 public:
  void add_count(std::string_view key, const BigInt& count);
  void add_coordinate(std::string_view key, const BigInt& coordinate);
  void add_number(std::string_view key, double number);
  void add_flag(std::string_view key, bool flag);
  void add_word(std::string_view key, std::string_view word);
  /// Names with a count each: an object in JSON, and a line each in text, with the remark after it.
  struct Item {
    std::string name;
    std::uint64_t count = 0;
    std::string_view remark;
  };
  void add_list(std::string_view key, std::string_view key_of_remarks,
                const std::vector<Item>& items);
  /// JSON then has the same keys for every subject of a kind. Text leaves these out. `keys` is a
  /// literal, with spaces between them.
  void add_nulls_if_missing(std::string_view keys);
  void make_null(std::string_view key);
  void remove(std::string_view key);

  std::string text() const;
  /// One line, which starts with the file's name if that is given.
  std::string json(std::string_view file_name = {}) const;

 private:
  struct Line {
    std::string_view key;
    std::string text;
    std::string json;
  };

  std::vector<Line> lines_;
};

}  // namespace mizmaze
