#include "formats/picture/video.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "base/errors.hpp"
#include "base/work.hpp"
#include "draw/color.hpp"
#include "draw/raster.hpp"
#include "formats/picture/pixels.hpp"
#include "formats/printer.hpp"

namespace mizmaze {
namespace {

constexpr std::uint64_t kMostVideoPixels = std::uint64_t{1} << 28;

/// Brightness for each pixel, and then blue and red for each block of four, by BT.601. Players take
/// only that layout, and so only even sides: an odd one has its last pixels twice.
class VideoFrame {
 public:
  explicit VideoFrame(Size given)
      : given_(given),
        size_{given.width + given.width % 2, given.height + given.height % 2},
        bytes_(static_cast<std::size_t>(size_.area() / 2 * 3), '\0'),
        sums_(size_.width / 2) {}

  Size size() const { return size_; }

  std::string_view bytes_of(const Raster& raster) {
    if (raster.size != given_)
      throw bad_input("the frames of an animation must all be of one size");
    for_each_row(raster, [&](std::uint32_t y, std::span<const Color> row) {
      add_row(y, row);
      if (y + 1 == given_.height && y + 1 < size_.height) add_row(y + 1, row);
    });
    return bytes_;
  }

 private:
  struct Sum {
    int red = 0;
    int green = 0;
    int blue = 0;
  };

  void add_row(std::size_t y, std::span<const Color> row) {
    for (std::size_t x = 0; x < size_.width; ++x) {
      Color color = row[std::min(x, row.size() - 1)];
      if (color.alpha != 255) color = over(color, kWhite);
      bytes_[y * size_.width + x] = static_cast<char>(
          16 + (66 * color.red + 129 * color.green + 25 * color.blue + 128) / 256);
      Sum& sum = sums_[x / 2];
      sum = {sum.red + color.red, sum.green + color.green, sum.blue + color.blue};
    }
    if (y % 2 == 0) return;
    const auto pixels = static_cast<std::size_t>(size_.area());
    std::size_t at = pixels + y / 2 * sums_.size();
    for (Sum& sum : sums_) {
      bytes_[at] =
          static_cast<char>(128 + ((112 * sum.blue - 38 * sum.red - 74 * sum.green + 512) >> 10));
      bytes_[at++ + pixels / 4] =
          static_cast<char>(128 + ((112 * sum.red - 94 * sum.green - 18 * sum.blue + 512) >> 10));
      sum = {};
    }
  }

  Size given_;
  Size size_;
  std::string bytes_;
  /// For the blocks of the present two rows.
  std::vector<Sum> sums_;
};

}  // namespace

void write_y4m(const Figure& figure, Sink& sink, const Context& context) {
  std::optional<VideoFrame> picture;
  const auto add_frame = [&](const Frame& frame) {
    report(context, "animating", frame.number - 1, frame.count);
    const Raster raster = pixels_of(frame.figure, {.threads = context.threads});
    if (!picture) {
      picture.emplace(
          checked_picture_size(raster.size.width, raster.size.height, kMostVideoPixels));
      print(sink, "YUV4MPEG2 W{} H{} F{}:1000 Ip A1:1 C420jpeg XCOLORRANGE=LIMITED\n",
            picture->size().width, picture->size().height,
            std::lround(1000 * figure.frames_per_second()));
    }
    sink.write("FRAME\n");
    sink.write(picture->bytes_of(raster));
  };
  figure.play(add_frame, context);
}

}  // namespace mizmaze
