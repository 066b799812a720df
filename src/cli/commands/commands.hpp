// Each command is defined in the file of its name.
#pragma once

#include "cli/command.hpp"

namespace zeck::cli {

Command rules_command();

}  // namespace zeck::cli
