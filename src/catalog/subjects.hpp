#pragma once

#include <cstddef>
#include <utility>
#include <variant>

#include "recipe/subject_entry.hpp"

namespace mizmaze {

// The list of subjects is the variant `Subject` itself.

template <typename Kind>
const SubjectEntry<Kind>& entry() {
  static const SubjectEntry<Kind> made = entry_of<Kind>();
  return made;
}

/// Calls `visit` with the entry of each subject, in the order of `Subject`.
template <std::size_t kIndex = 0, typename Visit>
void for_each_subject(const Visit& visit) {
  visit(entry<std::variant_alternative_t<kIndex, Subject>>());
  if constexpr (kIndex + 1 < std::variant_size_v<Subject>) for_each_subject<kIndex + 1>(visit);
}

/// Their names, in that order.
std::vector<std::string_view> subject_names();

}  // namespace mizmaze
