#include "formats/data/json.hpp"

#include "base/errors.hpp"
#include "figure/views.hpp"
#include "formats/data/saved_form.hpp"

namespace mizmaze {

void write_json(const Figure& figure, Sink& sink, const Context& context) {
  JsonWriter json(sink);
  views_of(figure.subject())->save(figure, json, context);
  json.finish();
}

Subject read_json(std::string_view text, const std::string& file_name) {
  try {
    const FlatJson json(text);
    if (!json.has("mizmaze"))
      throw bad_input("this JSON was not saved by mizmaze; to run a recipe, use mizmaze redo");
    if (const std::int64_t version = json.number("mizmaze", 1, kLargest); version > kJsonVersion) {
      throw bad_input("the file has version {}, and this mizmaze reads version {}; upgrade it",
                      version, kJsonVersion);
    }
    return read_saved_subject(json);
  } catch (const Error& error) {
    throw bad_input("{}: {}", file_name, error);
  }
}

}  // namespace mizmaze
