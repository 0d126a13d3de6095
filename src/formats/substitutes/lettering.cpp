// Without HarfBuzz.

#include "formats/text/lettering.hpp"
#include "formats/substitutes/left_out.hpp"

namespace mizmaze {

namespace {

Error no_fonts() {
  return left_out("--text", "HarfBuzz", "give a picture of the words as --mask");
}

}  // namespace

Point words_extent(std::string_view /*words*/) {
  throw no_fonts();
}

BitPlane draw_words(std::string_view /*words*/, Size /*picture*/) {
  throw no_fonts();
}

}  // namespace mizmaze
