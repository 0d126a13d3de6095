#include "publish/sha256.hpp"

#include "host.hpp"

namespace mizmaze {

Sha256 sha256(std::string_view bytes) {
  Sha256 digest{};
  host_sha256(bytes.data(), bytes.size(), digest.data());
  return digest;
}

std::optional<Sha256> sha256_of_file(const std::filesystem::path& /*path*/) {
  return std::nullopt;
}

}  // namespace mizmaze
