#include "console.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "base/text.hpp"

namespace mizmaze::cli {
namespace {

using namespace std::chrono_literals;

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : to_lower(value);
}

bool locale_is_utf8() {
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    const std::string locale = environment(name);
    if (!locale.empty()) return locale.find("utf") != std::string::npos;
  }
  return false;
}

/// There is nowhere to report a failure of this.
void write_to_standard_error(const std::string& text) {
  static_cast<void>(std::fputs(text.c_str(), stderr));
}

}  // namespace

bool standard_output_is_terminal() {
  return isatty(STDOUT_FILENO) != 0;
}

Size window_size() {
  winsize window{};
  static_cast<void>(ioctl(STDOUT_FILENO, TIOCGWINSZ, &window));
  return {window.ws_col > 0 ? window.ws_col : 80U, window.ws_row > 0 ? window.ws_row : 24U};
}

std::optional<Terminal> color_terminal() {
  const bool wants_plain = !environment("NO_COLOR").empty() || environment("TERM") == "dumb";
  if (wants_plain || !standard_output_is_terminal()) return std::nullopt;
  const std::string depth = environment("COLORTERM");
  return Terminal{.columns = window_size().width,
                  .unicode = locale_is_utf8(),
                  .true_color = depth == "truecolor" || depth == "24bit"};
}

void print_message(std::string_view message) {
  write_to_standard_error(fmt::format("mizmaze: {}\n", message));
}

ProgressLine::ProgressLine()
    : is_possible_(isatty(STDERR_FILENO) != 0),
      next_update_(std::chrono::steady_clock::now() + 400ms) {}

void ProgressLine::update(const Progress& progress) {
  constexpr std::size_t kBarColumns = 30;
  const auto now = std::chrono::steady_clock::now();
  if (!is_possible_ || now < next_update_ || progress.total == 0) return;
  next_update_ = now + 100ms;
  const double share =
      std::min(1.0, static_cast<double>(progress.done) / static_cast<double>(progress.total));
  const std::string bar(static_cast<std::size_t>(share * kBarColumns), '#');
  write_to_standard_error(
      fmt::format("\r{} [{:.<{}}] {:3.0f}%\x1b[K", progress.task, bar, kBarColumns, 100 * share));
  is_shown_ = true;
}

void ProgressLine::erase() {
  if (is_shown_) write_to_standard_error("\r\x1b[K");
  is_shown_ = false;
}

void ProgressLine::stop() {
  erase();
  is_possible_ = false;
}

}  // namespace mizmaze::cli
