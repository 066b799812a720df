// The commands, and what all of them are written with.
#pragma once

#include "base/support/errors.hpp"
#include "base/support/text.hpp"
#include "faces/cli/game_options.hpp"
#include "faces/cli/output.hpp"

namespace zeck::cli {

// Each is defined in this folder.
Command solve_command(), positions_command(), prove_command(), check_command(), lengths_command(),
    simulate_command(), refute_command(), tree_command(), map_command(), play_command(),
    nim_solve_command(), nim_census_command(), nim_prove_command(), nim_cutoffs_command(),
    nim_verify_command(), nim_openings_command(), nim_map_command(), nim_play_command(),
    numeral_command(), rules_command(), claims_command();

}  // namespace zeck::cli
