#include "formats/picture/gif_file.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <new>
#include <vector>

#include "base/errors.hpp"

namespace mizmaze {
namespace {

void check_written(int status) {
  if (status != GIF_OK) throw system_failure("cannot encode the GIF");
}

void loop_forever(GifFileType* file) {
  constexpr std::string_view kApplication = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> kNoLimit{1, 0, 0};
  check_written(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
  check_written(EGifPutExtensionBlock(file, kApplication.size(), kApplication.data()));
  check_written(EGifPutExtensionBlock(file, kNoLimit.size(), kNoLimit.data()));
  check_written(EGifPutExtensionTrailer(file));
}

void put_timing(GifFileType* file, const GifFrame& frame) {
  const GraphicsControlBlock control{
      .DisposalMode = frame.is_cleared ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
      .UserInputFlag = false,
      .DelayTime = frame.centiseconds,
      .TransparentColor = 0};
  std::array<GifByteType, 4> bytes{};
  EGifGCBToExtension(&control, bytes.data());
  check_written(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, bytes.size(), bytes.data()));
}

}  // namespace

void GifEncoder::Closer::operator()(GifFileType* file) const {
  EGifCloseFile(file, nullptr);
}

int GifEncoder::take_bytes(GifFileType* file, const std::uint8_t* bytes, int count) {
  try {
    static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
    return count;
  } catch (const std::bad_alloc&) {
    return 0;
  }
}

GifEncoder::GifEncoder(Size size, bool loops, const std::string& comment, Sink& sink)
    : sink_(sink), file_(EGifOpen(&pending_, take_bytes, nullptr)) {
  if (!file_) throw std::bad_alloc();
  EGifSetGifVersion(file_.get(), true);
  check_written(EGifPutScreenDesc(file_.get(), static_cast<int>(size.width),
                                  static_cast<int>(size.height), 8, 0, nullptr));
  if (loops) loop_forever(file_.get());
  if (!comment.empty()) check_written(EGifPutComment(file_.get(), comment.c_str()));
}

void GifEncoder::add(GifFrame frame) {
  std::vector<GifColorType> colors;
  for (const Color color : frame.pixels.palette)
    colors.push_back({color.red, color.green, color.blue});
  colors.resize(std::max<std::size_t>(2, std::bit_ceil(colors.size())));
  const ColorMapObject palette{.ColorCount = static_cast<int>(colors.size()),
                               .BitsPerPixel = std::countr_zero(colors.size()),
                               .SortFlag = false,
                               .Colors = colors.data()};
  const auto width = static_cast<int>(frame.size.width);
  put_timing(file_.get(), frame);
  check_written(EGifPutImageDesc(file_.get(), static_cast<int>(frame.corner.x),
                                 static_cast<int>(frame.corner.y), width,
                                 static_cast<int>(frame.size.height), false, &palette));
  for (std::size_t y = 0; y < frame.size.height; ++y) {
    check_written(EGifPutLine(file_.get(), &frame.pixels.indices[y * frame.size.width], width));
  }
  flush();
}

void GifEncoder::finish() {
  file_.reset();
  flush();
}

void GifEncoder::flush() {
  sink_.write(pending_);
  pending_.clear();
}

}  // namespace mizmaze
