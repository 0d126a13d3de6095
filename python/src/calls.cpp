// Calling the library from Python: the GIL, signals, remarks and errors.

#include <chrono>
#include <exception>
#include <thread>

#include "base/errors.hpp"
#include "bindings.hpp"

namespace mizmaze::python {
namespace {

using Clock = std::chrono::steady_clock;

/// Taking the GIL can mean waiting 5 ms for another thread, so it must be rare.
constexpr std::chrono::milliseconds kBetweenSignalChecks{100};

/// Before 3.14, Python ends a daemon thread that asks for the GIL during shutdown by unwinding its
/// stack, which would abort the process. Such a thread waits for the end instead.
void take_gil(PyThreadState* thread) {
  try {
    PyEval_RestoreThread(thread);
  } catch (...) {
    while (true) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

class ReleasedGil {
 public:
  ReleasedGil() : thread_(PyEval_SaveThread()) {}
  ReleasedGil(const ReleasedGil&) = delete;
  ReleasedGil& operator=(const ReleasedGil&) = delete;
  ~ReleasedGil() { take_gil(thread_); }

  /// False once a handler has raised. Its exception stays set.
  bool handle_signals() {
    if (has_raised_ || Clock::now() < next_check_) return !has_raised_;
    take_gil(thread_);
    has_raised_ = PyErr_CheckSignals() != 0;
    thread_ = PyEval_SaveThread();
    next_check_ = Clock::now() + kBetweenSignalChecks;
    return !has_raised_;
  }

 private:
  PyThreadState* thread_;
  Clock::time_point next_check_ = Clock::now() + kBetweenSignalChecks;
  bool has_raised_ = false;
};

nb::object messages() {
  return nb::module_::import_("mizmaze._messages");
}

}  // namespace

nb::list parts_of(const Message& message) {
  nb::list parts;
  for (const MessagePart& part : message.parts()) {
    parts.append(nb::make_tuple(to_bytes(kind_name(part)), to_bytes(part.text), to_bytes(part.name),
                                to_bytes(part.value)));
  }
  return parts;
}

void run_released(unsigned threads, const std::function<void(const Context&)>& work) {
  std::vector<Message> remarks;
  std::exception_ptr failure;
  {
    ReleasedGil gil;
    const auto poll = [&](const Progress&) { return gil.handle_signals(); };
    const auto on_remark = [&](const Remark& remark) {
      if (!remark.is_in_result) remarks.push_back(remark.message);
    };
    try {
      work({.threads = threads, .poll = poll, .on_remark = on_remark});
    } catch (...) {
      failure = std::current_exception();
    }
  }
  if (PyErr_Occurred() != nullptr) throw nb::python_error();
  if (failure) std::rethrow_exception(failure);
  for (const Message& remark : remarks) messages().attr("warn")(parts_of(remark));
}

void bind_errors() {
  nb::register_exception_translator([](const std::exception_ptr& thrown, void* /*payload*/) {
    try {
      std::rethrow_exception(thrown);
    } catch (const Error& error) {
      const SystemCause cause = error.message().cause().value_or(SystemCause{});
      const nb::object exception =
          messages().attr("exception")(static_cast<int>(error.fault()), parts_of(error.message()),
                                       cause.number, to_bytes(cause.path));
      PyErr_SetObject(exception.type().ptr(), exception.ptr());
    }
  });
}

}  // namespace mizmaze::python
