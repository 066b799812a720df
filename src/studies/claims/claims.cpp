#include "zeck/claims.hpp"

#include <algorithm>
#include <utility>

#include "base/support/errors.hpp"
#include "base/support/monitor.hpp"
#include "base/system/typed_text.hpp"
#include "studies/claims/catalogue.hpp"
#include "studies/claims/findings.hpp"

namespace zeck::claims {
namespace {

std::vector<Source> all_sources() {
  return {zeckendorf_game_paper(), generalized_game_paper(), later_papers(),  quilt_paper(),
          non_constant_paper(),    black_hole_paper(),       ordered_paper(), bergman_paper(),
          nim_figures(),           take_away_papers()};
}

Claim claim_of(const Source& source, const Entry& entry) {
  Claim claim{entry.id, source.name, entry.statement, entry.recorded};
  if (entry.lean != nullptr) claim.lean = fmt::format("Zeck.{}", entry.lean);
  return claim;
}

// Lean's theorem widens only a finding that agrees with it.
Finding finding_of(const Entry& entry, const Context& context) {
  Finding finding = entry.examine(context);
  if (entry.lean == nullptr || finding.verdict == Verdict::kFalse) return finding;
  if (entry.recorded != Verdict::kProved || finding.verdict == Verdict::kOpen) return finding;
  const std::string figures = std::exchange(finding.evidence, "");
  add_evidence(finding,
               fmt::format("The range is the Lean theorem's. Zeck's own computation agrees for {}.",
                           std::exchange(finding.checked, "all")));
  if (!figures.empty()) add_evidence(finding, figures);
  finding.verdict = Verdict::kProved;
  return finding;
}

bool names(std::string_view word, const Claim& claim) {
  const std::string part = replace_all(lower_case(trim(word)), " ", "-");
  return ("-" + claim.id + "-").find("-" + part + "-") != std::string::npos;
}

[[noreturn]] void reject_name(std::string_view word) {
  fail({remedy::set("list", "", "for the ids")}, "no claim is called {}{}", quote(word),
       suggestion(word, texts_of(select({}), &Claim::id)));
}

}  // namespace

std::string verdict_name(Verdict verdict) {
  if (verdict == Verdict::kProved) return "proved";
  if (verdict == Verdict::kChecked) return "checked";
  return verdict == Verdict::kFalse ? "false" : "open";
}

std::vector<Claim> select(const std::vector<std::string>& words) {
  std::vector<Claim> claims;
  for (const Source& source : all_sources()) {
    for (const Entry& entry : source.entries) claims.push_back(claim_of(source, entry));
  }
  if (words.empty()) return claims;
  for (const std::string& word : words) {
    const auto is_named = [&word](const Claim& claim) { return names(word, claim); };
    if (std::none_of(claims.begin(), claims.end(), is_named)) reject_name(word);
  }
  std::erase_if(claims, [&words](const Claim& claim) {
    return std::none_of(words.begin(), words.end(),
                        [&claim](const std::string& word) { return names(word, claim); });
  });
  return claims;
}

Result examine(std::string_view id, const Context& context) {
  check_interrupt(context);
  for (const Source& source : all_sources()) {
    for (const Entry& entry : source.entries) {
      if (entry.id == id) return {claim_of(source, entry), finding_of(entry, context)};
    }
  }
  reject_name(id);
}

}  // namespace zeck::claims
