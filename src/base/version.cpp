#include "mizmaze/version.hpp"

namespace mizmaze {

std::string_view version() {
  return MIZMAZE_VERSION;
}

}  // namespace mizmaze
