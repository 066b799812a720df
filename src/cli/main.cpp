#include <unistd.h>

#include <iostream>

#include "cli/program.hpp"
#include "cli/progress_line.hpp"
#include "cli/signals.hpp"

int main(int argc, char** argv) {
  using namespace zeck::cli;
  install_signal_handlers();
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (isatty(STDERR_FILENO) == 0) {
    std::ios::sync_with_stdio(false);
    return run_program(arguments, {std::cin, std::cout, std::cerr});
  }

  ProgressLine line;
  ClearingBuffer out_buffer(line, *std::cout.rdbuf());
  ClearingBuffer err_buffer(line, *std::cerr.rdbuf());
  std::ostream out(&out_buffer);
  std::ostream err(&err_buffer);
  zeck::Context context;
  context.on_progress = [&](const zeck::Progress& progress) { line.show(progress); };
  const ExitCode code = run_program(
      arguments, {std::cin, isatty(STDOUT_FILENO) != 0 ? out : std::cout, err}, context);
  line.clear();
  return code;
}
