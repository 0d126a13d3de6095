#include "base/platform/machine.hpp"

#include <sys/mman.h>

#include <cstdlib>
#include <memory>

#include "base/text.hpp"

namespace mizmaze {
namespace {

std::string setting(const char* name, const std::string& usual) {
  const char* value = std::getenv(name);
  return value == nullptr || *value == 0 ? usual : value;
}

[[maybe_unused]] std::vector<std::string> shared_folders() {
  const std::string list = setting("XDG_DATA_DIRS", "/usr/local/share:/usr/share");
  std::vector<std::string> folders;
  for (const std::string_view folder : split(list, ':')) {
    if (!folder.empty()) folders.emplace_back(folder);
  }
  return folders;
}

}  // namespace

void prefer_huge_pages([[maybe_unused]] void* begin, [[maybe_unused]] std::size_t bytes) {
#if defined(MADV_HUGEPAGE) && !defined(__EMSCRIPTEN__)
  constexpr std::size_t kHugePage = std::size_t{1} << 21;
  if (std::align(kHugePage, kHugePage, begin, bytes) == nullptr) return;
  madvise(begin, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
#endif
}

std::vector<std::string> font_folders() {
  const std::string home = setting("HOME", "");
#ifdef __APPLE__
  return {home + "/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"};
#else
  std::vector folders{setting("XDG_DATA_HOME", home + "/.local/share") + "/fonts",
                      home + "/.fonts"};
  for (const std::string& folder : shared_folders()) folders.push_back(folder + "/fonts");
  return folders;
#endif
}

std::vector<std::string> golly_rule_folders() {
  const std::string home = setting("HOME", "");
#ifdef __APPLE__
  return {home + "/Library/Application Support/Golly/Rules", "/Applications/Golly/Rules"};
#else
  std::vector folders{home + "/.golly/Rules"};
  for (const std::string& folder : shared_folders()) folders.push_back(folder + "/golly/Rules");
  return folders;
#endif
}

}  // namespace mizmaze
