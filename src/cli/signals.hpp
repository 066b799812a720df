#pragma once

#include <atomic>

namespace zeck::cli {

// While one exists, SIGINT and SIGTERM only raise its flag, so that the work can save
// itself. Otherwise either signal ends the program at once.
class GracefulStop {
 public:
  GracefulStop();
  GracefulStop(const GracefulStop&) = delete;
  GracefulStop& operator=(const GracefulStop&) = delete;
  ~GracefulStop();

  static const std::atomic<bool>* flag();
};

void install_signal_handlers();

}  // namespace zeck::cli
