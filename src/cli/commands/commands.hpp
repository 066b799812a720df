// Each command is defined in the file of its name.
#pragma once

#include "cli/command.hpp"

namespace zeck::cli {

Command check_command();
Command claims_command();
Command prove_command();
Command nim_solve_command();
Command nim_census_command();
Command nim_cutoffs_command();
Command nim_verify_command();
Command nim_openings_command();
Command nim_play_command();
Command numeral_command();
Command play_command();
Command lengths_command();
Command simulate_command();
Command refute_command();
Command solve_command();
Command positions_command();
Command tree_command();
Command map_command();
Command nim_map_command();
Command rules_command();
Command generate_command();

}  // namespace zeck::cli
