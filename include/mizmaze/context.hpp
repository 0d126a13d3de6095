#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "mizmaze/message.hpp"

namespace mizmaze {

struct Progress {
  std::string_view task;
  std::uint64_t done = 0;
  std::uint64_t total = 0;
};

struct Remark {
  Message message;
  /// Whether it only tells what the result holds too, such as the seed that was drawn.
  bool is_in_result = false;
};

/// How work is run. Nothing here changes a result. The callbacks are optional, and are called
/// only on the thread that called the library.
struct Context {
  /// The most threads to use; 0 means one for each core.
  unsigned threads = 0;
  /// Called often during long work. Return false to stop it with `Fault::Canceled`.
  std::function<bool(const Progress&)> poll;
  /// Receives remarks that the user should see, such as the seed that was drawn.
  std::function<void(std::string_view)> note;
  /// Lets an output replace a file even where that loses an input or a person's edits.
  bool force = false;
  /// The paths of all files that are written together, so that maps which share a sheet of tiles
  /// can change it together.
  std::vector<std::string> outputs;
  /// Receives the same remarks as `note`, as data.
  std::function<void(const Remark&)> on_remark;
};

}  // namespace mizmaze
