// The whole program as a function, so that tests can run it without a process.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace zeck::cli {

// --threads and --memory, which every command takes.
Options resource_options();

// `context` supplies progress and interruption; the options fill in the rest.
ExitCode run_program(const std::vector<std::string>& arguments, Streams streams,
                     const Context& context = {});

}  // namespace zeck::cli
