#include "cli/signals.hpp"

#include <unistd.h>

#include <csignal>
#include <string_view>

#include "cli/command.hpp"

namespace zeck::cli {
namespace {

std::atomic<bool> stops_gracefully = false;
std::atomic<bool> stop_requested = false;

void on_stop_signal(int /*signal*/) {
  if (stops_gracefully) {
    stop_requested = true;
    return;
  }
  constexpr std::string_view kMessage = "\nzeck: interrupted\n";
  const std::string_view message = kMessage.substr(isatty(STDERR_FILENO) != 0 ? 0 : 1);
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, message.data(), message.size());
  _exit(kInterrupted);
}

}  // namespace

GracefulStop::GracefulStop() { stops_gracefully = true; }
GracefulStop::~GracefulStop() { stops_gracefully = false; }
const std::atomic<bool>* GracefulStop::flag() { return &stop_requested; }

void install_signal_handlers() {
  std::signal(SIGINT, on_stop_signal);
  std::signal(SIGTERM, on_stop_signal);
  // A closed pipe ends the program quietly, even if the parent process ignores the signal.
  std::signal(SIGPIPE, SIG_DFL);
  // Past `ulimit -f` a write then fails, and is reported like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace zeck::cli
