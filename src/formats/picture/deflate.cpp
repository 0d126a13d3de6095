#include "formats/picture/deflate.hpp"

#include <isa-l/igzip_lib.h>
#include <zlib.h>

#include <new>
#include <utility>
#include <vector>

#include "base/errors.hpp"

namespace mizmaze {
namespace {

/// Hands the compressed bytes on in large pieces. Both libraries' streams have these two members.
template <typename Stream>
class OutputBuffer {
 public:
  OutputBuffer(Stream& stream, Deflater::Output output)
      : stream_(stream), output_(std::move(output)) {}

  /// Returns whether the buffer was full, in which case the stream may have more to give.
  bool drain(bool is_last) {
    const bool is_full = stream_.avail_out == 0;
    const std::size_t used = bytes_.size() - stream_.avail_out;
    if (is_full || is_last) {
      if (used > 0) output_(std::span(bytes_).first(used));
      offer();
    }
    return is_full;
  }

  void offer() {
    stream_.next_out = bytes_.data();
    stream_.avail_out = static_cast<std::uint32_t>(bytes_.size());
  }

 private:
  Stream& stream_;
  Deflater::Output output_;
  std::vector<std::uint8_t> bytes_ = std::vector<std::uint8_t>(std::size_t{1} << 17);
};

class ZlibDeflater final : public Deflater {
 public:
  explicit ZlibDeflater(Output output) : buffer_(stream_, std::move(output)) {
    if (deflateInit(&stream_, Z_DEFAULT_COMPRESSION) != Z_OK) throw std::bad_alloc();
    buffer_.offer();
  }
  ~ZlibDeflater() override { deflateEnd(&stream_); }

  void add(std::span<std::uint8_t> bytes, bool is_last) override {
    stream_.next_in = bytes.data();
    stream_.avail_in = static_cast<uInt>(bytes.size());
    for (bool has_more = true; has_more;) {
      const int status = deflate(&stream_, is_last ? Z_FINISH : Z_NO_FLUSH);
      has_more = buffer_.drain(is_last) && status != Z_STREAM_END;
    }
  }

 private:
  z_stream stream_{};
  OutputBuffer<z_stream> buffer_;
};

class IsalDeflater final : public Deflater {
 public:
  explicit IsalDeflater(Output output) : buffer_(stream_, std::move(output)) {
    isal_deflate_init(&stream_);
    stream_.gzip_flag = IGZIP_ZLIB;
    stream_.level = 1;
    stream_.level_buf = work_space_.data();
    stream_.level_buf_size = static_cast<std::uint32_t>(work_space_.size());
    buffer_.offer();
  }

  void add(std::span<std::uint8_t> bytes, bool is_last) override {
    stream_.next_in = bytes.data();
    stream_.avail_in = static_cast<std::uint32_t>(bytes.size());
    stream_.end_of_stream = is_last ? 1 : 0;
    while (is_last ? stream_.internal_state.state != ZSTATE_END : stream_.avail_in > 0) {
      if (isal_deflate(&stream_) != COMP_OK) throw system_failure("cannot compress the picture");
      buffer_.drain(is_last);
    }
  }

 private:
  isal_zstream stream_{};
  std::vector<std::uint8_t> work_space_ = std::vector<std::uint8_t>(ISAL_DEF_LVL1_DEFAULT);
  OutputBuffer<isal_zstream> buffer_;
};

}  // namespace

std::unique_ptr<Deflater> Deflater::for_input_of(std::uint64_t bytes, Output output) {
  constexpr std::uint64_t kMostForZlib = std::uint64_t{1} << 23;
  if (bytes <= kMostForZlib) return std::make_unique<ZlibDeflater>(std::move(output));
  return std::make_unique<IsalDeflater>(std::move(output));
}

std::uint32_t crc32_of(std::span<const std::uint8_t> bytes) {
  return static_cast<std::uint32_t>(crc32_z(0, bytes.data(), bytes.size()));
}

}  // namespace mizmaze
