#include "screen.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <limits>
#include <tuple>

#include "base/utf8.hpp"
#include "console.hpp"
#include "mizmaze/io.hpp"
#include "signals.hpp"

namespace mizmaze::cli {
namespace {

constexpr char kEscape = '\x1b';
constexpr std::string_view kHideCursor = "\x1b[?25l";
/// Synchronized output: a terminal that has it shows all that lies between these at once.
constexpr std::string_view kBeginUpdate = "\x1b[?2026h";
constexpr std::string_view kEndUpdate = "\x1b[?2026l";
/// Ends an update and its colors, shows the cursor, and leaves the last line.
constexpr std::string_view kFarewell = "\x1b[?2026l\x1b[0m\x1b[?25h\n";

/// It is global so that a signal handler can reach it.
struct Keyboard {
  int descriptor = -1;
  termios usual_mode{};
};

Keyboard& keyboard() {
  static constinit Keyboard only;
  return only;
}

void restore_terminal() {
  tcsetattr(keyboard().descriptor, TCSANOW, &keyboard().usual_mode);
  std::ignore = write(STDOUT_FILENO, kFarewell.data(), kFarewell.size());
}

void print(std::string_view text) {
  OutputFile output("-");
  output.write(text);
  output.commit();
}

struct Clipped {
  std::string_view text;
  std::uint32_t columns = 0;
};

Clipped clip(std::string_view line, std::uint32_t most_columns) {
  std::uint32_t columns = 0;
  for (std::size_t at = 0; at < line.size();) {
    if (line[at] == kEscape) {
      at = std::min(line.find('m', at), line.size()) + 1;
      continue;
    }
    if (columns == most_columns) return {line.substr(0, at), columns};
    ++columns;
    at += first_character(line.substr(at)).size();
  }
  return {line, columns};
}

}  // namespace

std::uint32_t columns_of(std::string_view line) {
  return clip(line, std::numeric_limits<std::uint32_t>::max()).columns;
}

Screen::Screen() {
  Keyboard& keys = keyboard();
  // Standard input may have been the file to read.
  keys.descriptor =
      isatty(STDIN_FILENO) != 0 ? dup(STDIN_FILENO) : open("/dev/tty", O_RDONLY | O_CLOEXEC);
  has_keyboard_ = tcgetattr(keys.descriptor, &keys.usual_mode) == 0;
  on_fatal_signal(restore_terminal);
  if (!has_keyboard_) return;
  termios mode = keys.usual_mode;
  mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
  mode.c_cc[VMIN] = 1;
  mode.c_cc[VTIME] = 0;
  // Ctrl-Z would hand the shell a terminal without a cursor.
  mode.c_cc[VSUSP] = _POSIX_VDISABLE;
  tcsetattr(keys.descriptor, TCSANOW, &mode);
}

Screen::~Screen() {
  restore_terminal();
  on_fatal_signal(nullptr);
  if (keyboard().descriptor >= 0) close(keyboard().descriptor);
}

// Nothing is erased before it is drawn over, and lines that are the same are skipped, so nothing
// flickers. The cursor rests on the last line.
void Screen::show(std::span<const std::string> lines) {
  std::string text = fmt::format("{}{}\r", kBeginUpdate, kHideCursor);
  if (shown_.size() > 1) text += fmt::format("\x1b[{}A", shown_.size() - 1);
  const std::uint32_t columns = window_size().width;
  if (columns != columns_ || lines.size() != shown_.size()) {
    text += "\x1b[J";
    shown_.assign(lines.size(), {});
    columns_ = columns;
  }
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (i > 0) text += "\r\n";
    if (lines[i] == shown_[i]) continue;
    shown_[i] = lines[i];
    const Clipped line = clip(lines[i], columns);
    // At the right edge, erasing the rest of the line would take its last character.
    text += fmt::format("{}\x1b[0m{}", line.text, line.columns < columns ? "\x1b[K" : "");
  }
  print(text.append(kEndUpdate));
}

std::optional<char> Screen::read_key(std::optional<std::chrono::milliseconds> time) {
  if (typed_.empty()) {
    if (!has_keyboard_ && !time) return std::nullopt;
    pollfd wait{.fd = has_keyboard_ ? keyboard().descriptor : -1, .events = POLLIN, .revents = 0};
    if (poll(&wait, 1, time ? static_cast<int>(time->count()) : -1) <= 0) return std::nullopt;
    std::array<char, 256> bytes{};
    const ssize_t count = read(wait.fd, bytes.data(), bytes.size());
    has_keyboard_ = count > 0;
    if (!has_keyboard_) return std::nullopt;
    typed_.assign(bytes.data(), count);
  }
  const bool is_arrow = typed_.starts_with("\x1b[C") || typed_.starts_with("\x1bOC");
  const char key = is_arrow ? kRightArrow : typed_.front();
  typed_.erase(0, is_arrow ? 3 : 1);
  return key;
}

}  // namespace mizmaze::cli
