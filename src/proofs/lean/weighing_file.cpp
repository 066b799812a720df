// The Lean file of a theorem by weights. Its lemmas are in the library and in weight_lemmas/.
#include <algorithm>

#include "base/support/errors.hpp"
#include "base/support/text.hpp"
#include "proofs/check/weighing.hpp"
#include "proofs/lean/library.hpp"
#include "proofs/lean/parts.hpp"

namespace zeck::lean {
namespace {

constexpr const char* kWeightLemmas =
#include "lean_weight_lemmas.inc"
    ;

constexpr const char* kPlay = R"(
/-- Where the game on n starts. -/
def start (n : Nat) : Position := n * {piece} 1
{reaches}
/-- The value of each term, by its number. None has the number 0. -/
{value}{weigh}
{weights}
def Claim : Prop :=
  {claim}
)";

// Closes a goal that the test of a gain means what is wanted of it.
constexpr const char* kSameTest = "(by intro; simp only [within, decide_eq_true_eq]; omega)";
constexpr const char* kSameModulus = "(by simp [within, Int.sub_eq_add_neg])";

// What the rule adds to the first value that is not listed.
Count first_constant(const Sequence& sequence) {
  return sequence.constant.at(std::ssize(sequence.first_terms) + 1);
}

std::string definition_of(const std::string& name, const Sequence& sequence) {
  std::string text = fmt::format("def {} : Nat → Nat\n  | 0 => 0", name);
  Count index = 0;
  for (const BigInt& value : sequence.first_terms)
    text += fmt::format(" | {} => {}", ++index, value.str());
  text += fmt::format("\n  | i + {} => ", index + 1);
  std::vector<std::string> parts;
  const auto add = [&](Count times, const std::string& what) {
    if (times != 0) parts.push_back(times == 1 ? what : fmt::format("{} * {}", times, what));
  };
  for (const Linear coefficient : sequence.coefficients)
    add(coefficient.offset, fmt::format("{} (i + {})", name, index--));
  add(sequence.constant.slope, "i");
  if (first_constant(sequence) != 0) parts.push_back(std::to_string(first_constant(sequence)));
  return text + join(parts, " + ") + "\n";
}

std::string obeys_theorem(const std::string& name, const Sequence& sequence) {
  return fmt::format(
      "theorem {0}_obeys : Obeys coefficients {1} {2} {3} {0} :=\n"
      "  fun i => by simp [worth, coefficients, {0}, Nat.add_assoc] <;> omega\n",
      name, sequence.first_terms.size() + 1 - sequence.coefficients.size(), sequence.constant.slope,
      first_constant(sequence));
}

// One part of the claim.
struct Part {
  std::string remark;
  std::string statement;
  std::string proof;
};

class WeighingFile {
 public:
  WeighingFile(const Certificate& certificate, const Context& context)
      : theorem_(certificate.theorem),
        weighing_(certificate.weighing.value()),
        rules_(theorem_.game.rules),
        scales_(weighable_book(theorem_.game), weighing_),
        by_rule_from_(check_ends_at_numeral(scales_, context)),
        weights_{{"longest", weighing_.longest}} {
    if (weighing_.shortest) weights_.emplace_back("shortest", *weighing_.shortest);
    if (weighing_.winner) weights_.emplace_back("turns", *weighing_.winner);
  }

  // The lemmas speak of winning, so that is defined even if the claim has no use for it.
  std::string text() const {
    const Game& game = theorem_.game;
    const std::string turns = turns_text(game, rules_);
    return moves_text(weighing_.winner ? "Who wins" : "The length of", game, rules_) +
           (weighing_.winner ? turns : "") + claim() + preamble(rules_) +
           (weighing_.winner ? "" : turns) + kWeightLemmas + "\n/-! ### This game -/\n\n" +
           rules_.as_data() + evidence();
  }

 private:
  Count order() const { return std::ssize(scales_.sequence().coefficients); }

  // The lemmas try each i up to `order() + 1` past this, which is as far as the checker has.
  Count settled() const {
    Count last = scales_.depth();
    for (const Pattern& pattern : rules_.patterns()) {
      if (pattern.is_endless()) last = std::max(last, scales_.depth() - pattern.span()->second);
    }
    return last - order() - 1;
  }

  // That `times` each gain, plus `more`, is a multiple of the modulus, or else not negative.
  std::string gains(const std::string& name, const std::string& modulus, int times, int more,
                    const char* meaning = kSameTest) const {
    return fmt::format("(plain.gains {}_obeys {} ({}) ({}) {}\n    {} (by decide +kernel))", name,
                       modulus.empty() ? "none" : "(some " + modulus + ")", times, more, settled(),
                       meaning);
  }

  std::vector<Part> parts() const {
    const std::string at_end = "∀ n k here, Reaches n k here → Over here → ";
    std::vector<Part> all{
        {"No play is longer than this, so each ends.",
         fmt::format(
             "∀ n k here, Reaches n k here → k ≤ weigh longest n ∧ weigh longest n ≤ {} * n",
             weighing_.factor),
         "bounded.longest"},
        {"It ends at the numeral.",
         fmt::format("{}∀ i, here i = weigh ({} i) n", at_end, rules_.piece()), "bounded.numeral"}};
    if (weighing_.has_one_length()) {
      all.push_back({"Every game has this length.", at_end + "k = weigh shortest n",
                     "bounded.exactly rfl " + gains("shortest", "0", 1, -1, kSameModulus)});
    } else if (weighing_.shortest) {
      all.push_back({"No game is shorter than this.", at_end + "weigh shortest n ≤ k",
                     "bounded.at_least rfl " + gains("shortest", "", -1, 1)});
      all.push_back(
          {"One is as short.", "∀ n, ∃ here, Reaches n (weigh shortest n) here ∧ Over here",
           fmt::format("bounded.shortest rfl (plain.builds shortest_obeys {} (by decide +kernel))",
                       settled())});
    }
    if (weighing_.winner) {
      all.push_back(
          {"The winner is whoever would have won after so many turns.",
           fmt::format("∀ n T, Wins T (start n) {0} ↔ wonAtEnd T ({0} + weigh turns n)",
                       theorem_.start.seat),
           fmt::format("bounded.winner rfl {} {}",
                       gains("turns", "seats.length", 1, -1, kSameModulus), theorem_.start.seat)});
    }
    return all;
  }

  std::string claim() const {
    std::string definitions = "/-- The weights of the terms. -/\n";
    for (const auto& [name, weights] : weights_)
      definitions += definition_of(name, weight_sequence(scales_.sequence(), weights));
    const auto conjunct = [](const Part& part) {
      return fmt::format("-- {}\n  ({})", part.remark, part.statement);
    };
    return fmt::format(fmt::runtime(kPlay), fmt::arg("reaches", quoted("inductive Reaches")),
                       fmt::arg("weigh", quoted("def weighFrom")),
                       fmt::arg("piece", rules_.piece()),
                       fmt::arg("value", definition_of("value", scales_.sequence())),
                       fmt::arg("weights", definitions),
                       fmt::arg("claim", join(texts_of(parts(), conjunct), " ∧\n  ")));
  }

  std::string evidence() const {
    const Sequence& terms = scales_.sequence();
    std::string text = fmt::format(
        "\ntheorem plain : Plain patterns := ⟨states, by decide +kernel⟩\n"
        "def coefficients : List Nat := [{}]\n{}",
        join(texts_of(terms.coefficients, &Linear::str), ", "), obeys_theorem("value", terms));
    for (const auto& [name, weights] : weights_)
      text += obeys_theorem(name, weight_sequence(terms, weights));
    return text + fmt::format(
                      "\ntheorem bounded : Bounded longest {0} where\n"
                      "  one := ⟨rfl, rfl⟩\n"
                      "  rises := value_obeys.rises {1} (by decide +kernel)\n"
                      "  keeps := {2}\n"
                      "  greedy := plain.greedy value_obeys {3} (by decide +kernel)\n"
                      "  gains := {4}\n"
                      "  small := value_obeys.small longest_obeys {0} {1} (by decide +kernel)\n\n"
                      "theorem main : Claim :=\n  ⟨{5}⟩\n\n"
                      "end Zeck\n\ntheorem claim : Claim := Zeck.main\n\n#print axioms claim\n",
                      weighing_.factor, settled(), gains("value", "0", 1, 0),
                      by_rule_from_ - order(), gains("longest", "", 1, -1),
                      join(texts_of(parts(), &Part::proof), ",\n  "));
  }

  const Theorem& theorem_;
  const Weighing& weighing_;
  LeanRules rules_;
  Scales scales_;
  Count by_rule_from_;
  std::vector<std::pair<std::string, TermWeights>> weights_;  // by the name that Lean has for each
};

}  // namespace

std::string weighing_file(const Certificate& certificate, const Context& context) {
  return WeighingFile(certificate, context).text();
}

}  // namespace zeck::lean
