#include "catalog/subjects.hpp"

#include <optional>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/data/json.hpp"

namespace mizmaze {

std::vector<std::string_view> subject_names() {
  std::vector<std::string_view> names;
  for_each_subject([&](const auto& subject) { names.push_back(subject.name); });
  return names;
}

std::unique_ptr<const Views> views_of(const Subject& subject) {
  return std::visit([]<typename Kind>(const Kind& own) { return entry<Kind>().views(own); },
                    subject);
}

Subject read_saved_subject(const FlatJson& json) {
  const std::string_view kind = json.text("kind");
  std::optional<Subject> read;
  for_each_subject([&](const auto& subject) {
    if (subject.name == kind) read = subject.read_saved(json);
  });
  if (read) return *std::move(read);
  throw bad_input("the kind {} is unknown; a newer mizmaze may have saved it", in_quotes(kind));
}

std::vector<OutputFormat> formats_of_subjects() {
  std::vector<OutputFormat> all;
  for_each_subject([&](const auto& subject) {
    all.insert(all.end(), subject.formats.begin(), subject.formats.end());
  });
  return all;
}

std::vector<InputFormat> input_formats_of_subjects() {
  std::vector<InputFormat> all;
  for_each_subject([&](const auto& subject) {
    all.insert(all.end(), subject.input_formats.begin(), subject.input_formats.end());
  });
  return all;
}

}  // namespace mizmaze
