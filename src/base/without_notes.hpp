#pragma once

#include "mizmaze/context.hpp"

namespace mizmaze {

/// The context without its remarks, for repeating work whose remarks the user has already seen.
inline Context without_notes(Context context) {
  context.note = {};
  context.on_remark = {};
  return context;
}

}  // namespace mizmaze
