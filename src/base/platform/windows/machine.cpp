#include "base/platform/machine.hpp"

#include <array>

#include "base/platform/windows/system.hpp"

namespace mizmaze {
namespace {

std::string expanded(const wchar_t* pattern) {
  std::array<wchar_t, 2 * MAX_PATH> folder{};
  ExpandEnvironmentStringsW(pattern, folder.data(), static_cast<DWORD>(folder.size() - 1));
  return from_utf16(folder.data());
}

}  // namespace

// Large pages take a privilege that users do not have.
void prefer_huge_pages(void* /*begin*/, std::size_t /*bytes*/) {}

std::vector<std::string> font_folders() {
  return {expanded(LR"(%LOCALAPPDATA%\Microsoft\Windows\Fonts)"), expanded(LR"(%WINDIR%\Fonts)")};
}

std::vector<std::string> golly_rule_folders() {
  return {expanded(LR"(%APPDATA%\Golly\Rules)"), expanded(LR"(%ProgramFiles%\Golly\Rules)")};
}

}  // namespace mizmaze
