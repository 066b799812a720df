#include "cli/commands/commands.hpp"

namespace zeck::cli {

std::vector<Command> all_commands() {
  return {
      prove_command(),
      check_command(),
      rules_command(),
  };
}

}  // namespace zeck::cli
