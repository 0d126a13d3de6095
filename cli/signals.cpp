#include "signals.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <filesystem>
#include <vector>

namespace mizmaze::cli {
namespace {

constexpr std::array kFatalSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU};

/// Changed only while the signals are blocked, and never destroyed, so the handler may read it.
std::vector<std::string>& temporary_paths() {
  static auto* const paths = new std::vector<std::string>();
  return *paths;
}

std::atomic<void (*)()>& last_act() {
  static constinit std::atomic<void (*)()> act = nullptr;
  return act;
}

/// Dying here, rather than polling a flag, answers at once whatever the program is doing.
extern "C" void remove_temporaries_and_die(int signal) {
  if (const auto act = last_act().load()) act();
  for (const std::string& path : temporary_paths()) unlink(path.c_str());
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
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

void on_fatal_signal(void (*restore)()) {
  const BlockedSignals blocked;
  temporary_paths();  // The handler must not be the first to ask for them.
  install_handlers();
  last_act() = restore;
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
