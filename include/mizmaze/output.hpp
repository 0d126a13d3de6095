#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "mizmaze/context.hpp"
#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

struct Format {
  /// Also the file extension.
  std::string_view name;
  std::string_view help;
  bool is_binary = false;
  void (*write)(const Figure& figure, Sink& sink, const Context& context) = nullptr;
};

std::span<const Format> formats();

/// In any letter case. Throws if there is no such format.
const Format& format_named(std::string_view name);

std::string encode(const Figure& figure, std::string_view format, const Context& context = {});
/// The extension picks the format. If this fails, an old file stays as it was.
void save(const Figure& figure, const std::string& path, const Context& context = {});

/// What a terminal can show.
struct Terminal {
  std::uint32_t columns = 80;
  bool unicode = true;
  /// If not, the nearest of xterm's 256 colors is used.
  bool true_color = true;
};

void show(const Figure& figure, const Terminal& terminal, Sink& sink, const Context& context = {});

}  // namespace mizmaze
