#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mizmaze::cli {

/// The columns that a line takes, not counting its color codes.
std::uint32_t columns_of(std::string_view line);

/// The terminal, while lines are redrawn in place and keys are read as they are pressed. It is put
/// back as it was when this ends, or when a signal ends the program. There may be one at a time.
class Screen {
 public:
  static constexpr char kRightArrow = '\x06';

  Screen();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  /// Replaces the lines that were shown before. Each is cut to the window's width.
  void show(std::span<const std::string> lines);
  /// Empty if none is pressed in time, or if there is no keyboard. With no time, it waits.
  std::optional<char> read_key(std::optional<std::chrono::milliseconds> time);

 private:
  std::vector<std::string> shown_;
  std::uint32_t columns_ = 0;
  std::string typed_;
  bool has_keyboard_ = false;
};

}  // namespace mizmaze::cli
