#include "formats/seal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "base/platform/paths.hpp"
#include "base/text.hpp"
#include "formats/picture/png.hpp"

namespace mizmaze {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kSealWords = "mizmaze seal ";
/// More than any format's last mark and what follows it.
constexpr std::size_t kEndingBytes = 48;
constexpr std::uint64_t kChecksumOfNothing = 0xcbf29ce484222325;

/// FNV-1a.
std::uint64_t checksum_after(std::uint64_t checksum, std::string_view bytes) {
  for (const unsigned char byte : bytes) checksum = (checksum ^ byte) * 0x100000001b3;
  return checksum;
}

struct SealPlace {
  std::string_view first_bytes;
  /// The seal goes before the last of these.
  std::string_view last_mark;
  /// The seal as something that readers of the format skip.
  std::string (*wrap)(const std::string& words);

  std::string seal(std::uint64_t checksum) const {
    return wrap(fmt::format("{}{:016x}", kSealWords, checksum));
  }
};

/// In the order of `SealedFormat`.
constexpr std::array<SealPlace, 7> kSealPlaces{{
    {"\x89PNG", "\0\0\0\0IEND"sv,
     [](const std::string& words) { return png_chunk("mzSL", words); }},
    {"GIF8", ";",
     [](const std::string& words) {
       return std::string{'!', '\xfe', static_cast<char>(words.size())} + words + '\0';
     }},
    {"<svg", "</svg>", [](const std::string& words) { return "<!-- " + words + " -->\n"; }},
    {"%PDF", "startxref", [](const std::string& words) { return "% " + words + "\n"; }},
    {"[gd_scene", "\n", [](const std::string& words) { return "\n\n; " + words; }},
    {"{", "}", [](const std::string& words) { return R"(,"mizmaze_seal":")" + words + '"'; }},
    {"glTF", kGlbEnding, [](const std::string& words) { return words; }},
}};

}  // namespace

SealingSink::SealingSink(Sink& sink, SealedFormat format)
    : sink_(sink), format_(format), checksum_(kChecksumOfNothing) {}

void SealingSink::write(std::string_view bytes) {
  checksum_ = checksum_after(checksum_, bytes);
  const std::size_t surplus = std::max(held_.size() + bytes.size(), kEndingBytes) - kEndingBytes;
  const std::size_t from_held = std::min(surplus, held_.size());
  sink_.write(std::string_view(held_).substr(0, from_held));
  sink_.write(bytes.substr(0, surplus - from_held));
  held_.erase(0, from_held).append(bytes.substr(surplus - from_held));
}

void SealingSink::finish() {
  const SealPlace& place = kSealPlaces.at(static_cast<std::size_t>(format_));
  sink_.write(held_.insert(held_.rfind(place.last_mark), place.seal(checksum_)));
}

bool has_seal(std::string_view content) {
  return content.rfind(kSealWords) != std::string_view::npos;
}

bool has_whole_seal(std::string_view content) {
  const auto place = std::ranges::find_if(
      kSealPlaces, [&](const SealPlace& it) { return content.starts_with(it.first_bytes); });
  if (place == kSealPlaces.end()) return false;
  const std::size_t end = content.rfind(place->last_mark);
  const std::size_t length = place->seal(0).size();
  if (end == std::string_view::npos || end < length) return false;
  const std::uint64_t before = checksum_after(kChecksumOfNothing, content.substr(0, end - length));
  return content.substr(end - length, length) ==
         place->seal(checksum_after(before, content.substr(end)));
}

void check_replaces_only_sealed(const Sink& sink, const Context& context) {
  const std::string path = sink.path();
  if (context.force || path.empty() || !is_regular_file(path)) return;
  const std::string old = InputFile::read(path).content;
  if (old.empty() || has_whole_seal(old)) return;
  throw bad_input(
      "{} has been edited or saved by another program; write to another file, or use --force to "
      "replace it",
      printable(path));
}

}  // namespace mizmaze
