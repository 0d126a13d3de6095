#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "figure/views.hpp"
#include "formats/data/flat_json.hpp"
#include "formats/formats.hpp"
#include "formats/input/input.hpp"
#include "recipe/operation.hpp"
#include "recipe/read_request.hpp"

namespace mizmaze {

/// All that the rest of the library knows of one alternative of `Subject`.
template <typename Kind>
struct SubjectEntry {
  /// Its `kind` in saved JSON and in the bindings.
  std::string_view name;
  std::unique_ptr<const Views> (*views)(const Kind& subject);
  Kind (*read_saved)(const FlatJson& json);
  /// The commands that make it.
  std::vector<const Operation*> operations;
  /// What `render` and `solve` do with one that was read. Null if it is only drawn.
  Plan (*plan_read)(Arguments& arguments, Kind subject, const ReadRequest& request) = nullptr;
  /// The formats that hold nothing else.
  std::vector<OutputFormat> formats;
  std::vector<InputFormat> input_formats;
};

/// Each subject's folder defines this for its own type. The catalog calls it for every alternative
/// of `Subject`, so one that is forgotten leaves the library unlinked.
template <typename Kind>
SubjectEntry<Kind> entry_of();

/// For `SubjectEntry::views`.
template <typename Own, typename Kind>
std::unique_ptr<const Views> make_views(const Kind& subject) {
  return std::make_unique<Own>(subject);
}

}  // namespace mizmaze
