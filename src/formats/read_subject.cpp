#include "formats/read_subject.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/data/json.hpp"
#include "formats/gzip.hpp"
#include "formats/pattern/read_pattern.hpp"
#include "formats/text_input.hpp"

namespace mizmaze {
Subject read_subject(const InputFile& file, const Context& context) {
  if (is_gzip(file.content)) return read_subject(gunzip(file), context);
  const std::string text = decode_text(file);
  if (trim(text).starts_with('{')) return read_json(text, file.name);
  if (is_pattern_text(text)) return read_pattern(file, {}, context);
  throw bad_input(
      "{} is neither mizmaze's JSON nor a pattern; for another output, make JSON with mizmaze redo",
      file.name);
}

}  // namespace mizmaze
