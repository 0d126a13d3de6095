#include "rgba.hpp"

#include <algorithm>

#include "base/work.hpp"

namespace mizmaze::capi {

mizmaze_buffer rgba_of(const Raster& raster, const Context& context) {
  std::string room = room_for(raster.size, sizeof(Color));
  auto* next = reinterpret_cast<Color*>(room.data());
  for_each_row(raster, [&](std::uint32_t y, std::span<const Color> row) {
    report(context, "painting", y, raster.size.height);
    next = std::ranges::copy(row, next).out;
  });
  return buffer_of(std::move(room), raster.size);
}

}  // namespace mizmaze::capi
