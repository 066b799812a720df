// The commands that study each rule over all its heaps: `census`, `prove`, `cutoffs`,
// `verify` and `openings`.
#include <algorithm>

#include "base/system/outputs.hpp"
#include "faces/cli/commands/commands.hpp"
#include "faces/cli/nim_options.hpp"
#include "faces/cli/picture_file.hpp"
#include "faces/cli/proof_output.hpp"
#include "faces/pictures/figure.hpp"
#include "faces/report/nim_records.hpp"
#include "games/takeaway/position.hpp"

namespace zeck::cli {
namespace {

Options bound_options() { return {{"--to", "N", "The last heap (default 300)"}}; }

// The last heap, given as --to or as the one operand. One that does not fit is cut down to a
// value that is still past every limit.
std::uint32_t chosen_bound(const Invocation& call) {
  if (call.operands.size() + (call.has("--to") ? 1 : 0) > 1) {
    fail("give one last heap, as in --to 300, and repeat --factor for several factors");
  }
  const std::string text =
      call.operands.empty() ? call.value("--to").value_or("300") : call.operands.front();
  return std::min<BigInt>(parse_natural(text, "the last heap"), UINT32_MAX)
      .convert_to<std::uint32_t>();
}

std::vector<nim::TakeRule> rules_or_operands(const Invocation& call, std::string_view advice = "") {
  if (call.has("--allow")) {
    if (!call.operands.empty())
      fail("an operand here is a factor, and cannot stand beside --allow{}", advice);
    return chosen_take_rules(call);
  }
  std::vector<std::string> words = call.values("--factor");
  Operands(call).for_each([&](const std::string& word) {
    words.push_back(word);
    limit_factors(words.size());
  });
  if (words.empty() && !call.operands.empty()) fail("standard input holds no factor");
  const std::vector<Factor> factors = parse_factors(words);
  return {factors.begin(), factors.end()};
}

ExitCode run_nim_census(const Invocation& call) {
  const std::vector<nim::TakeRule> rules =
      rules_or_operands(call, "; give the last heap as --to N");
  const nim::CensusOptions options = chosen(call, read_census);
  const auto plot = PictureFile::chosen(call, "--plot");
  if (plot) picture::require_chart_size(rules.size(), picture::kMaxSeries, "factors");
  std::vector<nim::Census> plotted;
  Output output(call, /*many=*/rules.size() > 1);
  if (output.is_document()) output.show_columns({"losing_heaps", "next_cutoff"});
  nim::census_of_rules(
      rules, options,
      [&](const nim::Census& census) {
        if (plot) plotted.push_back(census);
        Record record = to_record(census);
        if (output.is_text()) {
          const std::size_t shown = std::min<std::size_t>(census.losing_heaps.size(), 12);
          const auto first = census.losing_heaps.begin();
          record.push_back({"first_losing_heaps", exact_list({first, first + shown})});
        }
        output.write(record, [&census] { return describe(census, flag_name); });
      },
      call.context);
  output.finish();
  if (plot) plot->save(picture::census_svg(plotted));
  return kDone;
}

ExitCode run_nim_prove(const Invocation& call) {
  const std::vector<nim::TakeRule> rules = rules_or_operands(call);
  const std::uint64_t proof_terms = chosen(call, read_proof_terms);
  const std::optional<std::string> lean_file = chosen_lean_file(call, rules.size(), "rule");
  Output output(call, /*many=*/rules.size() > 1);
  for (const nim::TakeRule& rule : rules) nim::require_theory(rule, {});  // before any row
  for (const nim::TakeRule& rule : rules) {
    const nim::Theorem theorem = nim::prove(rule, proof_terms, call.context);
    if (lean_file) write_output(*lean_file, lean_proof(theorem));
    output.write(to_record(theorem), [&theorem] { return describe(theorem, flag_name); });
  }
  output.finish();
  return kDone;
}

ExitCode run_nim_cutoffs(const Invocation& call) {
  const Factor from = Factor::parse(call.value("--from").value_or("1"));
  const Factor to = Factor::parse(call.value("--to").value_or("10"));
  Output output(call, /*many=*/true);
  std::uint64_t count = 0;
  const auto write = [&](const nim::Cutoff& cutoff) {
    output.write(to_record(cutoff));
    ++count;
  };
  nim::cutoffs_each(from, to, write, call.context);
  output.remark(fmt::format("{} from {} to {}.", counted(count, "cutoff"), from.str(), to.str()));
  output.finish();
  return kDone;
}

ExitCode run_nim_verify(const Invocation& call) {
  const std::vector<nim::TakeRule> rules = chosen_take_rules(call);
  const std::uint32_t to = chosen_bound(call);
  Output output(call, /*many=*/rules.size() > 1);
  if (output.is_document()) output.show_columns({"first_disagreement"});
  for (const nim::TakeRule& rule : rules) {
    if (!rule.has_theory()) nim::verify(nim::Game::of(rule), to);  // refuses it before any row
  }
  std::uint64_t pairs = 0;
  std::uint64_t disagreements = 0;
  for (const nim::TakeRule& rule : rules) {
    const nim::Verification result =
        nim::verify(nim::Game::of(rule, call.has("--misere")), to, call.context);
    output.write(to_record(result), [&result] { return describe(result); });
    pairs += result.pairs;
    disagreements += result.disagreements;
  }
  if (rules.size() > 1) {
    output.remark(counted(pairs, "pair") + " checked, with " +
                  counted(disagreements, "disagreement") + ".");
  }
  output.finish();
  return disagreements == 0 ? kDone : kFailed;
}

ExitCode run_nim_openings(const Invocation& call) {
  const std::vector<nim::TakeRule> rules = chosen_take_rules(call);
  const std::uint32_t to = chosen_bound(call);
  Output output(call, /*many=*/rules.size() > 1);
  if (output.is_document()) output.show_columns({"first_failure"});
  for (const nim::TakeRule& rule : rules) {
    const nim::Openings scores = nim::score_openings(rule, to, call.context);
    output.write(to_record(scores), [&scores] { return describe(scores); });
  }
  output.finish();
  return kDone;
}

}  // namespace

Command nim_census_command() {
  return {
      "nim census",
      "List the losing heaps, and prove their recurrence",
      "FACTOR",
      "Factors, as for --factor; - reads them from standard input",
      take_rule_options() + options_of(read_census) +
          plot_options("the losing heaps of each factor") + output_options(),
      {"zeck nim census --factor 1..8 --to 20000", "zeck nim census --factor 5/2 --method rules",
       "zeck nim census --allow \"k <= 2*t + 3\"",
       "zeck nim census --factor 3 --to 10^30 --bfile losing_heaps"},
      run_nim_census};
}

Command nim_prove_command() {
  return {"nim prove",
          "State the theorem for a rule: its losing heaps, and how to win",
          "FACTOR",
          "Factors, as for --factor; - reads them from standard input",
          take_rule_options() + options_of(read_proof_terms) + lean_options() + output_options(),
          {"zeck nim prove", "zeck nim prove --factor 5/2 --lean nim.lean",
           "zeck nim prove --allow \"k^2 <= 2*t^2\""},
          run_nim_prove};
}

Command nim_cutoffs_command() {
  return {"nim cutoffs",
          "List the factors at which the losing heaps change",
          "",
          "",
          Options{{"--to", "C", "The greatest factor (default 10)"},
                  {"--from", "C", "The least factor (default 1)"}} +
              output_options(),
          {"zeck nim cutoffs --to 5"},
          run_nim_cutoffs};
}

Command nim_verify_command() {
  return {"nim verify",
          "Check the theory against the rules on every heap and cap",
          "N",
          "The last heap, as for --to",
          take_rule_options() + bound_options() + misere_options() + output_options(),
          {"zeck nim verify --to 300", "zeck nim verify --factor 1..8 --to 220"},
          run_nim_verify};
}

Command nim_openings_command() {
  return {"nim openings",
          "Score rules of thumb for the first take",
          "N",
          "The last heap, as for --to",
          take_rule_options() + bound_options() + output_options(),
          {"zeck nim openings --to 300"},
          run_nim_openings};
}

}  // namespace zeck::cli
