#pragma once

#include <span>
#include <string_view>

namespace mizmaze {

struct NamedObject {
  std::string_view apgcode;
  std::string_view name;
};

std::span<const NamedObject> named_objects();

}  // namespace mizmaze
