#include "formats/data/npy.hpp"

#include <array>

#include "base/work.hpp"
#include "formats/printer.hpp"
#include "paint/state_rows.hpp"

namespace mizmaze {

// The data starts at a multiple of 64 bytes, so that it can be mapped into memory.
void write_npy_header(Size size, Sink& sink, std::uint32_t depth) {
  constexpr std::uint8_t kHeaderBytes = 128;
  constexpr std::uint8_t kTextBytes = kHeaderBytes - 10;
  constexpr std::array<std::uint8_t, 10> kPrefix{0x93, 'N', 'U', 'M',        'P',
                                                 'Y',  1,   0,   kTextBytes, 0};
  write_bytes(sink, kPrefix);
  const std::string text =
      fmt::format("{{'descr': '|u1', 'fortran_order': False, 'shape': ({}{}, {}), }}",
                  depth > 1 ? fmt::format("{}, ", depth) : "", size.height / depth, size.width);
  print(sink, "{:<{}}\n", text, kTextBytes - 1);
}

void write_npy(const Figure& figure, Sink& sink, const Context& context) {
  StateRows rows(figure.subject());
  const auto* cave = std::get_if<Cave>(&figure.subject());
  write_npy_header(rows.size(), sink, cave != nullptr ? cave->depth : 1);
  for (std::uint32_t y = 0; y < rows.size().height; ++y) {
    report(context, "writing", y, rows.size().height);
    write_bytes(sink, rows.bytes(y));
  }
}

}  // namespace mizmaze
