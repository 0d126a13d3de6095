#pragma once

#include "mizmaze/context.hpp"

namespace mizmaze {

/// For doing again what has been done once: the user has had its remarks.
inline Context without_notes(Context context) {
  context.note = {};
  context.on_remark = {};
  return context;
}

}  // namespace mizmaze
