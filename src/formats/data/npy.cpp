#include "formats/data/npy.hpp"

#include <array>

#include "base/work.hpp"
#include "figure/views.hpp"
#include "formats/printer.hpp"

namespace mizmaze {

std::string npy_header(std::string_view type, std::span<const std::uint64_t> shape) {
  constexpr std::size_t kTextBytes = kNpyHeaderBytes - 10;
  std::string lengths;
  for (const std::uint64_t length : shape)
    lengths += fmt::format("{}{}", lengths.empty() ? "" : ", ", length);
  const std::string text =
      fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}{}), }}", type, lengths,
                  shape.size() == 1 ? "," : "");
  return std::string{'\x93', 'N', 'U', 'M', 'P', 'Y', 1, 0, kTextBytes, 0} +
         fmt::format("{:<{}}\n", text, kTextBytes - 1);
}

void write_npy_header(Size size, Sink& sink, std::uint32_t depth) {
  const std::array<std::uint64_t, 3> shape{depth, size.height / depth, size.width};
  sink.write(npy_header("|u1", std::span(shape).subspan(depth > 1 ? 0 : 1)));
}

void write_npy(const Figure& figure, Sink& sink, const Context& context) {
  StateRows rows = rows_of(figure.subject());
  write_npy_header(rows.size(), sink, views_of(figure.subject())->dimensions().depth);
  for (std::uint32_t y = 0; y < rows.size().height; ++y) {
    report(context, "writing", y, rows.size().height);
    write_bytes(sink, rows.bytes(y));
  }
}

}  // namespace mizmaze
