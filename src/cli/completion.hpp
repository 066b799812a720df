// Scripts that complete commands, options and file names.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace zeck::cli {

std::string bash_completion(const std::vector<Command>& commands);
std::string zsh_completion(const std::vector<Command>& commands);
std::string fish_completion(const std::vector<Command>& commands);

}  // namespace zeck::cli
