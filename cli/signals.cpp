#include "signals.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <vector>

#include "mizmaze/error.hpp"

namespace mizmaze::cli {
namespace {

constexpr std::array kFatalSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU};

/// Changed only while the signals are blocked, and never destroyed, so the handler may read it.
std::vector<std::string>& temporary_paths() {
  static auto* const paths = new std::vector<std::string>();
  return *paths;
}

std::atomic<void (*)()>& restorer() {
  static constinit std::atomic<void (*)()> restore = nullptr;
  return restore;
}

void clean_up() {
  if (const auto restore = restorer().load()) restore();
  for (const std::string& path : temporary_paths()) unlink(path.c_str());
}

/// Dying here, rather than polling a flag, answers at once whatever the program is doing.
extern "C" void remove_temporaries_and_die(int signal) {
  clean_up();
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

bool has_memory_to_spare() {
  // More than a thread's stack, which a library may have been refused.
  constexpr std::size_t kLittle = std::size_t{1} << 25;
  void* const trial =
      mmap(nullptr, kLittle, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return trial != MAP_FAILED && munmap(trial, kLittle) == 0;
}

/// Some libraries that we call crash or abort when they are refused memory, and so does a stack
/// that cannot grow. That is reported like any other lack of memory. Other crashes stay crashes.
extern "C" void end_after_crash(int signal) {
  if (errno != ENOMEM && has_memory_to_spare()) {
    remove_temporaries_and_die(signal);
    return;
  }
  clean_up();
  for (const std::string_view text :
       {std::string_view("mizmaze: "), kOutOfMemory, std::string_view("\n")}) {
    if (write(STDERR_FILENO, text.data(), text.size()) < 0) break;
  }
  _exit(static_cast<int>(Fault::System));
}

class BlockedSignals {
 public:
  BlockedSignals() {
    sigset_t fatal;
    sigemptyset(&fatal);
    for (const int signal : kFatalSignals) sigaddset(&fatal, signal);
    pthread_sigmask(SIG_BLOCK, &fatal, &before_);
  }
  BlockedSignals(const BlockedSignals&) = delete;
  BlockedSignals& operator=(const BlockedSignals&) = delete;
  ~BlockedSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

void install_handlers() {
  for (const int signal : kFatalSignals) {
    // One that the caller ignores, as nohup does, stays ignored.
    if (std::signal(signal, remove_temporaries_and_die) == SIG_IGN) {
      static_cast<void>(std::signal(signal, SIG_IGN));
    }
  }
  // A file over the size limit is then an error like a full disk.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

}  // namespace

void handle_crashes() {
  temporary_paths();  // The handler must not be the first to ask for them.
  static std::array<char, std::size_t{1} << 16> spare_stack;
  stack_t stack{};
  if (sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE) != 0) {
    stack.ss_sp = spare_stack.data();
    stack.ss_size = spare_stack.size();
    stack.ss_flags = 0;
    sigaltstack(&stack, nullptr);
  }
  for (const int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGTRAP, SIGILL}) {
    struct sigaction action{};
    // A sanitizer's own handler has more to say.
    if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler != SIG_DFL) continue;
    action.sa_handler = end_after_crash;
    action.sa_flags = SA_ONSTACK;
    sigaction(signal, &action, nullptr);
  }
}

void on_fatal_signal(void (*restore)()) {
  const BlockedSignals blocked;
  temporary_paths();  // The handler must not be the first to ask for them.
  install_handlers();
  restorer() = restore;
}

std::unique_ptr<OutputFile> open_interruptible(const std::string& path) {
  // Opening a named pipe waits for its reader, and Ctrl-C must work meanwhile.
  std::error_code ignored;
  if (std::filesystem::is_fifo(path, ignored)) return std::make_unique<OutputFile>(path);
  const BlockedSignals blocked;
  install_handlers();
  auto file = std::make_unique<OutputFile>(path);
  temporary_paths().push_back(file->temporary_path());
  return file;
}

}  // namespace mizmaze::cli
