#include "cli/commands/commands.hpp"

namespace zeck::cli {

std::vector<Command> all_commands() {
  return {
      rules_command(),
  };
}

}  // namespace zeck::cli
