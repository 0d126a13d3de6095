#include "formats/data/json_writer.hpp"

#include <utility>

#include "formats/data/json_text.hpp"

namespace mizmaze {

JsonWriter& JsonWriter::key(std::string_view name) {
  raw(fmt::format("{}{}: ", depth_ == 1 ? "\n  " : "", json_string(name)));
  needs_comma_ = false;
  return *this;
}

void JsonWriter::text(std::string_view words) {
  raw(json_string(words));
}

void JsonWriter::raw(std::string_view json) {
  constexpr std::size_t kPendingBytes = 1 << 14;
  if (std::exchange(needs_comma_, true)) pending_ += ',';
  pending_ += json;
  if (pending_.size() < kPendingBytes) return;
  sink_.write(pending_);
  pending_.clear();
}

void JsonWriter::open(char bracket) {
  raw({&bracket, 1});
  needs_comma_ = false;
  ++depth_;
}

void JsonWriter::close(char bracket) {
  pending_ += bracket;
  needs_comma_ = true;
  --depth_;
}

void JsonWriter::finish() {
  sink_.write(pending_ + "\n}\n");
}

}  // namespace mizmaze
