#include "formats/read_subject.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/data/json.hpp"
#include "formats/pattern/rle.hpp"
#include "formats/text_input.hpp"

namespace mizmaze {
Subject read_subject(const InputFile& file, const Context& context) {
  const std::string text = decode_text(file);
  if (trim(text).starts_with('{')) return read_json(text, file.name);
  if (has_rle_header(text)) return read_rle(file, {}, context);
  throw bad_input(
      "{} is neither mizmaze's JSON nor RLE; for another output, make JSON with mizmaze redo",
      file.name);
}

}  // namespace mizmaze
