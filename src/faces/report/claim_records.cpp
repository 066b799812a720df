#include "faces/report/claim_records.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/support/text.hpp"

namespace zeck {
namespace {

// The words of a line, a formula such as `n = c + 1` counting as one.
std::vector<std::string> unbreakable_words(std::string_view line) {
  std::vector<std::string> words;
  bool follows_sign = false;
  for (const std::string& word : split(line, " ")) {
    const bool is_sign =
        word == "=" || word == "+" || word == "-" || word == ">" || word == "≥" || word == "≤";
    if (!words.empty() && (is_sign || follows_sign)) {
      words.back() += " " + word;
    } else {
      words.push_back(word);
    }
    follows_sign = is_sign;
  }
  return words;
}

// A labelled paragraph, broken to fit a terminal.
void add_paragraph(std::vector<std::string>& lines, std::string_view label, std::string_view text) {
  constexpr std::size_t kWidth = 100;
  if (text.empty()) return;
  const auto start_line = [&] {
    lines.push_back(fmt::format("  {:<9}", std::exchange(label, "")));
  };
  for (const std::string& line : split(text, "\n")) {
    start_line();
    for (const std::string& word : unbreakable_words(line)) {
      if (display_width(lines.back()) + 1 + display_width(word) > kWidth) start_line();
      lines.back() += " " + word;
    }
  }
}

}  // namespace

Record to_record(const claims::Claim& claim) {
  return {{"id", claim.id},
          {"source", claim.source, Role::kDetail},
          {"statement", claim.statement},
          {"lean", claim.lean, Role::kDetail},
          {"recorded", verdict_name(claim.recorded)}};
}

Record to_record(const claims::Result& result) {
  const claims::Finding& finding = result.finding;
  Record record = to_record(result.claim);
  record.back().role = Role::kDetail;  // the verdict stands in for the recorded one
  append(record, {{"verdict", verdict_name(finding.verdict)},
                  {"checked", finding.checked},
                  {"evidence", finding.evidence, Role::kDetail},
                  {"counterexample", finding.counterexample},
                  {"commands", list_of(finding.commands), Role::kDetail}});
  return record;
}

std::string to_prose(const claims::Result& result) {
  const claims::Finding& finding = result.finding;
  std::vector<std::string> lines = {result.claim.id + ": " +
                                    upper_case(verdict_name(finding.verdict))};
  if (!result.is_as_recorded())
    lines.back() += ", but recorded as " + verdict_name(result.claim.recorded);
  add_paragraph(lines, "Claim", result.claim.statement);
  add_paragraph(lines, "Range", finding.checked);
  add_paragraph(lines, "Lean", result.claim.lean.value_or(""));
  add_paragraph(lines, "Fails at", finding.counterexample.value_or(""));
  add_paragraph(lines, "Found", finding.evidence);
  for (const std::string& command : finding.commands) {
    lines.push_back(
        fmt::format("  {:<9} {}", &command == finding.commands.data() ? "Run" : "", command));
  }
  return join(lines, "\n");
}

std::string claims_summary(const std::vector<claims::Result>& results) {
  using claims::Verdict;
  std::vector<std::string> tallies;
  for (const Verdict verdict :
       {Verdict::kProved, Verdict::kChecked, Verdict::kFalse, Verdict::kOpen}) {
    const auto count = std::count_if(results.begin(), results.end(), [verdict](const auto& result) {
      return result.finding.verdict == verdict;
    });
    if (count > 0) tallies.push_back(fmt::format("{} {}", count, verdict_name(verdict)));
  }
  std::vector<std::string> changed;
  for (const claims::Result& result : results) {
    if (!result.is_as_recorded()) changed.push_back(result.claim.id);
  }
  return fmt::format(
      "{}: {}. {}.", counted(results.size(), "claim"), prose_list(tallies),
      changed.empty() ? "Every verdict is as recorded" : "Not as recorded: " + prose_list(changed));
}

}  // namespace zeck
