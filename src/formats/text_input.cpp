#include "formats/text_input.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>

namespace mizmaze {
namespace {

constexpr std::string_view kUtf8Mark = "\xef\xbb\xbf";

bool continues_a_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

std::string locate_end(std::string_view name, std::string_view text) {
  const std::string_view last_line = text.substr(text.rfind('\n') + 1);
  const auto columns =
      std::ssize(last_line) - std::ranges::count_if(last_line, continues_a_character);
  return fmt::format("{}:{}:{}", name, std::ranges::count(text, '\n') + 1, columns + 1);
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int following = 1 + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  const unsigned length_marker = 0xff80U >> following;
  text += static_cast<char>(length_marker | code >> (6 * following));
  for (int i = following - 1; i >= 0; --i)
    text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3f));
}

std::string decode_utf16(const InputFile& file, std::endian order) {
  std::string_view rest = file.content;
  std::string text;
  const auto damaged = [&] {
    return bad_input("{}: the UTF-16 text is damaged here", locate_end(file.name, text));
  };
  const auto take_unit = [&]() -> char32_t {
    if (rest.size() < 2) throw damaged();
    const auto first = static_cast<unsigned char>(rest[0]);
    const auto second = static_cast<unsigned char>(rest[1]);
    rest.remove_prefix(2);
    return order == std::endian::big ? first << 8 | second : second << 8 | first;
  };
  const auto is_high_surrogate = [](char32_t unit) { return (unit & 0xfc00) == 0xd800; };
  const auto is_low_surrogate = [](char32_t unit) { return (unit & 0xfc00) == 0xdc00; };

  while (!rest.empty()) {
    char32_t code = take_unit();
    if (is_low_surrogate(code)) throw damaged();
    if (is_high_surrogate(code)) {
      const char32_t low = take_unit();
      if (!is_low_surrogate(low)) throw damaged();
      code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
    }
    append_utf8(text, code);
  }
  return text;
}

/// UTF-16 shows by its mark, or else by the zero byte in its first character.
std::string to_utf8(const InputFile& file) {
  const std::string& bytes = file.content;
  if (bytes.starts_with("\xff\xfe")) return decode_utf16(file, std::endian::little);
  if (bytes.starts_with("\xfe\xff")) return decode_utf16(file, std::endian::big);
  if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
    return decode_utf16(file, bytes[0] == 0 ? std::endian::big : std::endian::little);
  }
  return bytes;
}

void unify_line_ends(std::string& text) {
  std::size_t kept = text.find('\r');
  if (kept == std::string::npos) return;
  for (std::size_t i = kept; i < text.size(); ++i) {
    if (text[i] == '\r' && text[i + 1] == '\n') continue;
    text[kept++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(kept);
}

}  // namespace

std::string decode_text(const InputFile& file) {
  std::string text = to_utf8(file);
  if (text.starts_with(kUtf8Mark)) text.erase(0, kUtf8Mark.size());
  unify_line_ends(text);
  return text;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

std::string_view first_character(std::string_view text) {
  constexpr std::size_t kLongest = 4;
  std::size_t length = 1;
  while (length < std::min(text.size(), kLongest) && continues_a_character(text[length])) ++length;
  return text.substr(0, length);
}

std::string TextInput::locate(std::string_view part) const {
  return locate_end(name_, text().substr(0, part.data() - text().data()));
}

}  // namespace mizmaze
