#include <locale>

#include "base/support/errors.hpp"
#include "base/support/text.hpp"
#include "proofs/lean/library.hpp"
#include "proofs/lean/parts.hpp"

namespace zeck::lean {
namespace {

constexpr const char* kMoves =
    R"(-- {topic} {title}, {starts}. Written by Zeck {version}, for Lean 4.33.
-- Read down to `Claim`. The rest proves it, and Lean's kernel checks that.

{position}{piece}
{rules}
{swap}def Move {definition}
)";

constexpr const char* kTurns = R"(
/-- Turns go round the seats, which count from 0. Each belongs to a team. -/
def seats : List Char := {seats}
def team (seat : Nat) : Char := seats[seat % seats.length]!
def next (seat : Nat) : Nat := (seat + 1) % seats.length
/-- Whether T has won when this seat has no move: whoever moved last {last}. -/
def wonAtEnd (T : Char) (seat : Nat) : Bool := team (seat + seats.length - 1) {sign} T

/-- Team T can force a win from a position with this seat to move, whatever the others do. -/
inductive Wins (T : Char) : Position → Nat → Prop
  | over {{here seat}} : (¬ ∃ there, {move} here there) → wonAtEnd T seat → Wins T here seat
  | play {{here there seat}} : team seat = T → {move} here there → Wins T there (next seat) →
      Wins T here seat
  | wait {{here seat}} : team seat ≠ T → (∃ there, {move} here there) →
      (∀ there, {move} here there → Wins T there (next seat)) → Wins T here seat
)";

constexpr const char* kClaim = R"(
/-- Where the game on n starts. -/
def start (n : Nat) : Position := {start}

def Claim : Prop :=
  {claim}
)";

// A user's name stays inside its comment, in any encoding.
std::string as_comment(std::string name) {
  const auto is_unsafe = [](char letter) {
    return !std::isalnum(letter, std::locale::classic()) &&
           std::string_view(".,:_- ").find(letter) == std::string_view::npos;
  };
  std::replace_if(name.begin(), name.end(), is_unsafe, '_');
  return name;
}

// What follows `def Move`.
std::string move_definition(const LeanRules& rules) {
  const auto swap = [&](const char* type) {
    return fmt::format(fmt::runtime(rules.has_teams() ? "Swap ({} T) here" : "Swap {} here"), type);
  };
  const std::string head =
      fmt::format("{}(here there : Position) : Prop :=", rules.has_teams() ? "(T : Char) " : "");
  if (!rules.has_marks()) return fmt::format("{} {} there", head, swap("Rule"));
  return fmt::format("{0}\n  {1} there ∨ (¬ ∃ other, {1} other) ∧ {2} there", head, swap("Rule"),
                     swap("LastResort"));
}

std::string conjunct_text(const Theorem& theorem, const Conjunct& part) {
  std::string sizes = fmt::format("∀ n ∈ [{}], ", fmt::join(part.numbers, ", "));
  if (part.is_for_large_n) sizes = fmt::format("∀ n, {} ≤ n → ", theorem.from);
  if (part.is_for_large_n && theorem.period() > 1) {
    sizes += fmt::format("n % {} ∈ [{}] → ", theorem.period(), fmt::join(part.numbers, ", "));
  }
  const std::string who =
      part.winner
          ? fmt::format("Wins '{}'", *part.winner)
          : fmt::format("∀ T ∈ {}, ¬ Wins T", letters_text(theorem.game.seats.team_letters()));
  return fmt::format("({}{} (start n) {})", sizes, who, theorem.start.seat);
}

}  // namespace

std::vector<Conjunct> conjuncts_of(const Theorem& theorem) {
  std::map<Winner, std::vector<Count>> residues;
  std::map<Winner, std::vector<Count>> small;
  for (Count residue = 0; residue < theorem.period(); ++residue) {
    if (const auto& winner = theorem.winner.by_residue[residue])
      residues[*winner].push_back(residue);
  }
  for (Count n = theorem.start.least_n(); n < theorem.from; ++n) {
    if (theorem.covers(n)) small[theorem.winner_at(n)].push_back(n);
  }
  std::vector<Conjunct> parts;
  parts.reserve(residues.size() + small.size());
  for (const auto& [winner, numbers] : residues) parts.push_back({winner, true, numbers});
  for (const auto& [winner, numbers] : small) parts.push_back({winner, false, numbers});
  return parts;
}

std::string moves_text(std::string_view topic, const Game& game, const LeanRules& rules,
                       std::string_view starts) {
  return fmt::format(
      fmt::runtime(kMoves), fmt::arg("starts", starts), fmt::arg("topic", topic),
      fmt::arg("title", as_comment(game.rules.name()) + (game.reversed ? " reversed" : "")),
      fmt::arg("version", ZECK_VERSION), fmt::arg("position", quoted("abbrev Position")),
      fmt::arg("swap", quoted("def Swap")), fmt::arg("piece", rules.piece_definition()),
      fmt::arg("rules", rules.rule_definitions()), fmt::arg("definition", move_definition(rules)));
}

std::string turns_text(const Game& game, const LeanRules& rules) {
  return fmt::format(fmt::runtime(kTurns),
                     fmt::arg("move", rules.has_teams() ? "Move (team seat)" : "Move"),
                     fmt::arg("seats", letters_text(game.seats.str())),
                     fmt::arg("last", game.misere ? "loses" : "wins"),
                     fmt::arg("sign", game.misere ? "!=" : "=="));
}

std::string preamble(const LeanRules& rules) {
  const char* team = rules.has_teams() ? " P" : "";
  return std::string(kProofBegins) +
         fmt::format(
             "\nnamespace Zeck\n\n"
             "def single := {0}\n"
             "theorem single_apply (i k : Nat) : single i k = if k = i then 1 else 0 := rfl\n"
             "abbrev RuleBy (P : Char) := Rule{1}\n"
             "abbrev LastResortBy (P : Char) : Position → Position → Prop := {2}\n"
             "abbrev MoveBy (P : Char) := Move{1}\n"
             "theorem move_iff {{P x y}} : MoveBy P x y ↔\n"
             "    Swap (RuleBy P) x y ∨ (¬ ∃ z, Swap (RuleBy P) x z) ∧ Swap (LastResortBy P) x y "
             ":= {3}\n",
             rules.piece(), team,
             rules.has_marks() ? fmt::format("LastResort{}", team) : "fun _ _ => False",
             rules.has_marks() ? ".rfl" : "by\n  simp [Move, Swap]");
}

std::string statement_text(const Theorem& theorem, const LeanRules& rules) {
  const Game& game = theorem.game;
  const Position& opening = theorem.start.pieces;
  const std::string start =
      opening.empty() ? "n * " + rules.unit_text({0, rules.source()})
                      : fmt::format("(n - {}) * {} 1 + {}", opening.total(), rules.piece(),
                                    rules.expression(rules.side_of(opening)));
  const auto part_text = [&](const Conjunct& part) { return conjunct_text(theorem, part); };
  return moves_text("Who wins", game, rules) + turns_text(game, rules) +
         fmt::format(fmt::runtime(kClaim), fmt::arg("start", start),
                     fmt::arg("claim", join(texts_of(conjuncts_of(theorem), part_text), " ∧\n  ")));
}

}  // namespace zeck::lean
