// Each command is defined in the file of its name.
#pragma once

#include "cli/command.hpp"

namespace zeck::cli {

Command check_command();
Command prove_command();
Command rules_command();

}  // namespace zeck::cli
