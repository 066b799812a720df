#include <ostream>

#include "cli/commands/commands.hpp"
#include "cli/game_options.hpp"
#include "cli/output.hpp"
#include "numerals/syntax.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace zeck::cli {
namespace {

ExitCode run_rules(const Invocation& call) {
  if (call.operands.size() != 1) fail("give one n, as in: zeck rules 60");
  const Count n = parse_count(call.operands[0], "n", 1, kMaxTotal);
  const Rules rules = chosen_game(call).rules;
  Output output(call, /*many=*/true);
  if (output.is_text()) {
    // A file's name may hold a line break, which would end the comment.
    call.out << fmt::format("# The moves of {} up to {}\n# Terms: {}\n", quote(rules.name()), n,
                            fmt::join(rules.terms_up_to(n), " "));
  }
  for (const Move& move : rules.moves_up_to(n)) {
    if (output.is_text()) {
      call.out << move.str() << '\n';
    } else {
      output.write({{"game", rules.name()},
                    {"move", move.str()},
                    {"kind", move.is_combine() ? "combine" : "split"},
                    {"total", move.take.total()}});
    }
  }
  output.finish();
  return kDone;
}

}  // namespace

Command rules_command() {
  return {"rules",
          "Print a game's moves, as a file to edit and read back with --rules",
          "N",
          "List the moves that a total of N allows",
          rules_options() + output_options(),
          {"zeck rules 60 --game nacci:2,1"},
          run_rules};
}

}  // namespace zeck::cli
