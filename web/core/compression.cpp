#include <utility>
#include <vector>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "formats/inflate.hpp"
#include "formats/picture/deflate.hpp"
#include "host.hpp"

namespace mizmaze {
namespace {

class HostDeflater final : public Deflater {
 public:
  explicit HostDeflater(Output output) : output_(std::move(output)) {}
  ~HostDeflater() override { host_close_deflater(stream_); }

  void add(std::span<std::uint8_t> bytes, bool is_last) override {
    constexpr std::size_t kBatch = std::size_t{1} << 20;
    pending_.insert(pending_.end(), bytes.begin(), bytes.end());
    if (pending_.size() < kBatch && !is_last) return;
    const bool is_done = host_deflate(stream_, pending_.data(), pending_.size(), is_last);
    const std::string result = take_host_result();
    if (!is_done) throw system_failure("cannot compress the picture: {}", result);
    pending_.clear();
    if (result.empty()) return;
    output_({reinterpret_cast<const std::uint8_t*>(result.data()), result.size()});
  }

 private:
  Output output_;
  std::vector<std::uint8_t> pending_;
  int stream_ = host_open_deflater();
};

}  // namespace

std::unique_ptr<Deflater> Deflater::for_input_of(std::uint64_t /*bytes*/, Output output) {
  return std::make_unique<HostDeflater>(std::move(output));
}

std::uint32_t crc32_of(std::span<const std::uint8_t> bytes) {
  return host_crc32(bytes.data(), bytes.size());
}

void inflate_gzip(const InputFile& file, const std::function<void(std::string_view)>& take) {
  const bool is_done =
      host_gunzip(file.content.data(), file.content.size(), limits::kUnpackedBytes);
  const std::string result = take_host_result();
  if (!is_done) throw bad_input("{} is a damaged gzip file: {}", file.name, result);
  take(result);
}

void inflate_zlib(const InputFile& file, const std::function<void(std::string_view)>& take) {
  const bool is_done =
      host_unzlib(file.content.data(), file.content.size(), limits::kUnpackedBytes);
  const std::string result = take_host_result();
  if (!is_done) throw bad_input("{} is damaged zlib data: {}", file.name, result);
  take(result);
}

}  // namespace mizmaze
