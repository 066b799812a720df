// The table of commands, and the command that writes it out for `man` and for shells.
#include "faces/cli/commands/commands.hpp"

#include <map>
#include <ostream>

#include "faces/cli/program.hpp"

namespace zeck::cli {
namespace {

ExitCode run_generate(const Invocation& call) {
  const std::map<std::string, std::string (*)(const std::vector<Command>&)> writers{
      {"man", man_page},
      {"bash", bash_completion},
      {"zsh", zsh_completion},
      {"fish", fish_completion}};
  const std::string kind = lower_case(trim(join(call.operands, " ")));
  if (!writers.contains(kind))
    fail("name one of man, bash, zsh and fish, as in: zeck generate man");
  call.out << writers.at(kind)(all_commands());
  return kDone;
}

Command generate_command() {
  return {"generate",  "Print the man page, or a shell's completion script",
          "KIND",      "man, bash, zsh or fish",
          {},          {"zeck generate man | man -l -", "source <(zeck generate bash)"},
          run_generate};
}

}  // namespace

std::vector<Command> all_commands() {
  return {
      solve_command(),     positions_command(),   prove_command(),      check_command(),
      lengths_command(),   simulate_command(),    refute_command(),     tree_command(),
      map_command(),       play_command(),        nim_solve_command(),  nim_census_command(),
      nim_prove_command(), nim_cutoffs_command(), nim_verify_command(), nim_openings_command(),
      nim_map_command(),   nim_play_command(),    numeral_command(),    rules_command(),
      claims_command(),    generate_command(),
  };
}

}  // namespace zeck::cli
