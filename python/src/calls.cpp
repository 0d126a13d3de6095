// Calling the library from Python: the GIL, signals, remarks and errors.

#include <chrono>
#include <exception>
#include <thread>

#include "bindings.hpp"
#include "mizmaze/error.hpp"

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

void run_released(unsigned threads, const std::function<void(const Context&)>& work) {
  std::vector<std::string> remarks;
  std::exception_ptr failure;
  {
    ReleasedGil gil;
    const auto poll = [&](const Progress&) { return gil.handle_signals(); };
    const auto note = [&](std::string_view remark) {
      // A result tells the seed that was drawn, and this spares most calls a trip to Python.
      if (!remark.starts_with("seed ")) remarks.emplace_back(remark);
    };
    try {
      work({threads, poll, note});
    } catch (...) {
      failure = std::current_exception();
    }
  }
  if (PyErr_Occurred() != nullptr) throw nb::python_error();
  if (failure) std::rethrow_exception(failure);
  for (const std::string& remark : remarks) messages().attr("warn")(to_bytes(remark));
}

void bind_errors() {
  nb::register_exception_translator([](const std::exception_ptr& thrown, void* /*payload*/) {
    try {
      std::rethrow_exception(thrown);
    } catch (const Error& error) {
      const nb::object exception =
          messages().attr("exception")(static_cast<int>(error.fault()), to_bytes(error.what()));
      PyErr_SetObject(exception.type().ptr(), exception.ptr());
    }
  });
}

}  // namespace mizmaze::python
