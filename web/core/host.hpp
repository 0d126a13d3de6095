#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

// What JavaScript does in place of zlib, libspng and Nettle; see web/mizmaze/src/host.ts. A
// function that returns `bool` leaves a result to be taken: bytes if it succeeded, and else the
// reason.

extern "C" {
std::uint32_t host_crc32(const void* bytes, std::size_t size);
/// Fills the 32 bytes of `digest`.
void host_sha256(const void* bytes, std::size_t size, void* digest);
/// These two stop soon after `limit` bytes.
bool host_gunzip(const void* bytes, std::size_t size, std::size_t limit);
bool host_unzlib(const void* bytes, std::size_t size, std::size_t limit);
/// To RGBA.
bool host_decode_png(const void* bytes, std::size_t size);
int host_open_deflater();
bool host_deflate(int deflater, const void* bytes, std::size_t size, bool is_last);
void host_close_deflater(int deflater);
std::size_t host_result_size();
void host_take_result(void* bytes);
}

namespace mizmaze {

inline std::string take_host_result() {
  std::string result(host_result_size(), '\0');
  host_take_result(result.data());
  return result;
}

}  // namespace mizmaze
