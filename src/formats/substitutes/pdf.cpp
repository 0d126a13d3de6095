// Without cairo.

#include "formats/print/pdf.hpp"
#include "formats/substitutes/left_out.hpp"

namespace mizmaze {

void write_pdf(std::size_t /*pages*/, const std::function<Page(std::size_t)>& /*page_at*/,
               const PdfSettings& /*settings*/, Sink& /*sink*/) {
  throw left_out("pdf", "cairo", "write svg with --paper");
}

}  // namespace mizmaze
