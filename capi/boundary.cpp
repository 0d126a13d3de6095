#include "boundary.hpp"

#include <new>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "mizmaze/version.hpp"

namespace mizmaze::capi {
namespace {

constexpr const char* kOutOfMemory = "out of memory; use a smaller size";

constexpr const char* kNoDetails = R"({"options":[],"parts":[]})";

struct Failure {
  std::string text;
  std::string json;
  const char* message = "";
  const char* details = kNoDetails;
};

Failure& latest_failure() {
  thread_local Failure failure;
  return failure;
}

std::string details_of(const Message& message) {
  using nlohmann::ordered_json;
  ordered_json details{{"options", message.options()}, {"parts", ordered_json::array()}};
  for (const MessagePart& part : message.parts()) {
    details["parts"].push_back({{"kind", kind_name(part)},
                                {"text", part.text},
                                {"name", part.name},
                                {"value", part.value}});
  }
  if (const auto& cause = message.cause())
    details.update({{"errno", cause->number}, {"path", cause->path}});
  return details.dump(-1, ' ', false, ordered_json::error_handler_t::replace);
}

/// Takes text as well as a `Message`, since making one of it may run out of memory.
template <typename Said>
void keep_message(const Said& said) noexcept {
  Failure& failure = latest_failure();
  try {
    const Message& message = said;
    failure.text = message.text();
    failure.json = details_of(message);
    failure.message = failure.text.c_str();
    failure.details = failure.json.c_str();
  } catch (const std::exception&) {
    failure.message = kOutOfMemory;
    failure.details = kNoDetails;
  }
}

}  // namespace

mizmaze_status record_failure() noexcept {
  try {
    throw;
  } catch (const Error& error) {
    keep_message(error.message());
    return static_cast<mizmaze_status>(error.fault());
  } catch (const std::bad_alloc&) {
    keep_message(kOutOfMemory);
  } catch (const std::length_error&) {
    keep_message(kOutOfMemory);
  } catch (const std::exception& error) {
    keep_message(error.what());
  } catch (...) {
    keep_message("a callback threw an exception");
  }
  return MIZMAZE_SYSTEM;
}

void check_not_null(const void* pointer, std::string_view name) {
  if (pointer == nullptr) throw bad_input("{} must not be null", name);
}

Context context_of(const mizmaze_context* given) {
  if (given == nullptr) return {};
  if (given->reserved1 != nullptr || given->reserved2 != nullptr)
    throw bad_input("a context's reserved members must be null; start from all zeros");
  Context context{.threads = given->threads};
  if (given->poll != nullptr) {
    context.poll = [c = *given](const Progress& progress) {
      return c.poll(c.user, std::string(progress.task).c_str(), progress.done, progress.total) != 0;
    };
  }
  if (given->note != nullptr) {
    context.note = [c = *given](std::string_view text) {
      c.note(c.user, std::string(text).c_str());
    };
  }
  return context;
}

mizmaze_figure* new_figure(Figure figure) {
  return new mizmaze_figure{std::make_shared<const Figure>(std::move(figure))};
}

std::shared_ptr<const Figure> share(const mizmaze_figure* handle) {
  const Figure& figure = figure_of(handle);
  return handle->figure.use_count() > 0 ? handle->figure : std::make_shared<const Figure>(figure);
}

mizmaze_buffer buffer_of(std::string bytes, Size shape) {
  auto owner = std::make_unique<std::string>(std::move(bytes));
  // A short string lies within its object, where it need not be aligned.
  if (owner->size() < sizeof(std::string)) owner->reserve(sizeof(std::string));
  return {owner->data(), owner->size(), shape.width, shape.height, owner.release()};
}

std::string room_for(Size shape, unsigned bytes_each) {
  std::string room;
  if (shape.area() > room.max_size() / bytes_each) throw std::bad_alloc();
  room.resize(shape.area() * bytes_each);
  return room;
}

Bounds checked_window(const Bounds& window, const void* cells, std::size_t size) {
  constexpr std::int64_t kFarthest = std::int64_t{1} << 60;
  check_not_null(cells, "cells");
  limits::checked_size(window.size.width, window.size.height, "the window");
  for (const std::int64_t coordinate : {window.corner.x, window.corner.y}) {
    if (coordinate < -kFarthest || coordinate > kFarthest) {
      throw bad_input("the window is too far out; the limit is {}", with_commas(kFarthest));
    }
  }
  if (size < window.size.area()) {
    throw bad_input("a window of {}x{} needs {} bytes, not {}", window.size.width,
                    window.size.height, with_commas(window.size.area()), with_commas(size));
  }
  return window;
}

}  // namespace mizmaze::capi

const char* mizmaze_error(void) {
  return mizmaze::capi::latest_failure().message;
}

const char* mizmaze_error_details(void) {
  return mizmaze::capi::latest_failure().details;
}

const char* mizmaze_version(void) {
  return mizmaze::version()
      .data();  // NOLINT(bugprone-suspicious-stringview-data-usage): a literal.
}

void mizmaze_buffer_free(mizmaze_buffer* buffer) {
  if (buffer == nullptr) return;
  delete static_cast<std::string*>(buffer->owner);
  *buffer = {};
}
