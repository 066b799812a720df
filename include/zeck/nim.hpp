// Fibonacci nim, for any factor or other rule for the next take, and on heaps of any size.
//
// Two independent halves answer: a solver that knows only the rules, and Schwenk's theory of
// greedy numerals. Every result says which of them it came from.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "zeck/context.hpp"
#include "zeck/factor.hpp"
#include "zeck/numbers.hpp"
#include "zeck/take_rule.hpp"

namespace zeck::nim {

// ---- The rules ----

struct Game {
  Factor factor;
  bool misere = false;            ///< Whoever moves last loses.
  std::optional<TakeRule> allow;  ///< A rule in place of the factor, which is then not read.

  static Game of(const TakeRule& rule, bool misere = false);
  TakeRule rule() const { return allow ? *allow : TakeRule(factor); }
};

/// The greatest `Heap::last` under a rule that is no cap.
inline constexpr std::uint64_t kMaxRememberedTake = 1'000'000'000'000'000;

struct Heap {
  BigInt size;
  BigInt cap;  ///< The most that the next take may be. It may exceed the size.
  /// The take before. With one the rule says which takes are legal, and `with_caps` sets the cap.
  std::optional<BigInt> last;

  /// A heap before the first take, which must leave a counter.
  static Heap opening(const BigInt& size);
  static Heap after(const BigInt& size, const BigInt& last) { return {size, size, last}; }
  /// Reads `N`, an opening, `N:CAP` or `N@LAST`. `N:inf` is `N:N`. Throws `BadInput`.
  static Heap parse(std::string_view text);

  /// The legal takes are 1 to this, less any that the rule forbids after `last`.
  const BigInt& max_take() const { return cap < size ? cap : size; }
  bool is_opening() const { return !last && cap + 1 == size; }
  /// `N:CAP` or `N@LAST`.
  std::string str() const;
  bool operator==(const Heap&) const = default;
};

/// The heap that a take leaves. Throws `BadInput`, naming the legal takes, if it is not one.
/// It has a `last` only under a rule that is no cap.
Heap after_take(const TakeRule& rule, const Heap& heap, const BigInt& take);

struct Position {
  std::vector<Heap> heaps;
  /// A take limits the next from every heap, not only from its own. The heaps must then have equal
  /// caps, or equal last takes.
  bool shared_cap = false;

  bool has_last_take() const;
};

/// The position with caps that allow any next take: each heap's size, or the largest if they share.
Position without_caps(Position position);
/// The position with the cap that each last take leaves. Where the rule is no cap, or a condition
/// gives one past all need, that is as in `without_caps`.
Position with_caps(const TakeRule& rule, Position position);

struct Move {
  std::size_t heap = 0;  ///< Counting from 0.
  BigInt take;

  bool operator==(const Move&) const = default;
};

/// The position that a move leaves. Throws `BadInput` if the move is not legal.
Position after_move(const TakeRule& rule, const Position& position, const Move& move);

// ---- Numerals ----

inline constexpr std::size_t kNoLimit = SIZE_MAX;

/// The greedy numeral of n in the losing heaps of a rule. `limit` keeps only the smallest pieces.
Numeral numeral(const TakeRule& rule, const BigInt& n, std::size_t limit = kNoLimit,
                const Context& context = {});

// ---- Solving ----

enum class Method {
  kAuto,    ///< The theory wherever it applies.
  kRules,   ///< Search, which uses no theorem.
  kTheory,  ///< Greedy numerals: one heap of any size, if the rule `has_theory`.
};

/// Reads `auto`, `rules` or `theory`.
Method parse_method(std::string_view text);
std::string method_name(Method method);

inline constexpr std::uint32_t kMaxRulesHeap = 1'000'000'000;
inline constexpr std::uint32_t kMaxGrundyHeap = 10'000'000;
/// For a rule that is no cap, whose tables hold every heap after every take.
inline constexpr std::uint32_t kMaxTabledHeap = 50'000;

struct SolveOptions {
  Method method = Method::kAuto;
  std::size_t limit = 100;         ///< The most winning moves to list; at least 1.
  bool grundy = false;             ///< Also find the Grundy value. Not for misère.
  std::size_t numeral_pieces = 0;  ///< How many of the numeral's smallest pieces to give.
};

/// A heap has this Grundy value from this cap up to that of the next step.
struct GrundyStep {
  std::uint32_t cap = 0;
  std::uint32_t value = 0;

  bool operator==(const GrundyStep&) const = default;
};

/// One heap's Grundy values under every cap.
struct GrundyProfile {
  std::vector<GrundyStep> steps;  ///< The first is at cap 0.
  /// How many caps a take can leave the heap with, those past its size counting as one.
  std::uint32_t caps_after_move = 0;
  std::vector<std::uint32_t> values_after_move;  ///< Under those caps, ascending.
};

struct Solution {
  bool mover_wins = false;
  std::vector<Move> winning_moves;  ///< By heap, then by take, ascending.
  bool more_moves = false;          ///< The limit cut the list short.
  Method method = Method::kRules;   ///< What found the winner and the moves; never `kAuto`.
  /// For one heap, the least cap under which the mover wins, if any does.
  std::optional<BigInt> least_winning_cap;
  /// If asked for, and the theory answered. In misère it is that of the heap less one.
  std::optional<Numeral> numeral;
  std::optional<std::uint32_t> grundy;
  /// With `grundy`, unless several heaps share a cap: the value of each heap.
  std::vector<std::uint32_t> heap_values;
  std::optional<GrundyProfile> profile;  ///< With `grundy`, for one heap under a cap.
};

/// Answers many questions about one game, and keeps its tables between them. For one thread.
class Solver {
 public:
  explicit Solver(Game game, Context context = {});
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  const Game& game() const;
  /// Throws what `solve` would refuse the position with, without doing the work.
  void check(const Position& position, const SolveOptions& options = {}) const;
  /// Before a series of positions up to this one. If the rule is no cap, this makes their table
  /// once, and so meets any fault of the condition now.
  void prepare(const Position& largest, const SolveOptions& options = {});
  Solution solve(const Position& position, const SolveOptions& options = {});
  Solution solve(const Heap& heap, const SolveOptions& options = {});
  Numeral numeral(const BigInt& n, std::size_t limit = kNoLimit);

 private:
  class Tables;
  std::unique_ptr<Tables> tables_;
};

/// In misère a player with no move has won, except on a lone heap with counters but no legal take
/// and no last one, such as the opening heap of 1: the mover loses that in both games.
Solution solve(const Game& game, const Position& position, const SolveOptions& options = {},
               const Context& context = {});
Solution solve(const Game& game, const Heap& heap, const SolveOptions& options = {},
               const Context& context = {});

inline constexpr std::uint32_t kNever = UINT32_MAX;

/// From the rules alone, for each heap from 0 to `to`: the least cap under which the mover wins,
/// which is its least winning take, or `kNever`.
std::vector<std::uint32_t> least_winning_caps(const Game& game, std::uint32_t to,
                                              const Context& context = {});

/// Lone heaps of every size from `from` to `to`: openings, or all with one cap or one last take.
struct HeapRange {
  BigInt from;
  BigInt to;
  std::optional<BigInt> cap;
  std::optional<BigInt> last;

  Heap at(const BigInt& size) const;
};

/// How many positions the mover wins, and how many they lose.
struct Tally {
  BigInt won;
  BigInt lost;
  Method method = Method::kTheory;  ///< The rules, if they answered any.
  std::optional<HeapRange> range;   ///< What `count` was asked.

  void add(const Solution& solution);
};

/// The theory does this without visiting the heaps.
Tally count(const Game& game, const HeapRange& range, Method method = Method::kAuto,
            const Context& context = {});

/// From the rules alone, the Grundy value of each heap from 0 to `to` (the first index) after each
/// take from 0 to `last` (the second, and at 0 the value is not given). The rule must be no cap.
/// Without `grundy`, a value only says whether the mover wins.
std::vector<std::vector<std::uint32_t>> values_by_last_take(const Game& game, std::uint32_t to,
                                                            std::uint32_t last, bool grundy,
                                                            const Context& context = {});

// ---- The losing heaps ----

/// H(n) = H(n - 1) + H(n - lag) for every n >= `from`, counting terms from 1.
struct Recurrence {
  std::uint64_t lag = 0;
  std::uint64_t from = 0;
  /// If not, it is only the lag of the last term seen, and the true one may be greater.
  bool proved = false;
  std::uint64_t terms_checked = 0;

  /// The limit of H(n + 1) / H(n).
  double growth() const;
};

/// H(n) = c1 * H(n - 1) + c2 * H(n - 2) + ... from the term `from` to the end of a list.
struct SeenRecurrence {
  std::vector<std::int64_t> coefficients;
  std::uint64_t from = 0;
};

struct CensusOptions {
  BigInt to = 20'000;
  Method method = Method::kAuto;
  std::uint64_t proof_terms = 20'000'000;  ///< The theory gives up its proof after so many terms.
};

struct Census {
  Factor factor;  ///< Only if `rule` has one.
  BigInt to;
  Method method = Method::kTheory;
  std::vector<BigInt> losing_heaps;      ///< The openings up to `to` that lose.
  std::optional<Recurrence> recurrence;  ///< Absent if too few terms were seen.
  /// The least difference of index between two pieces of a numeral; absent if none was seen.
  std::optional<std::uint64_t> least_gap;
  /// The least greater factor with other losing heaps. It comes with the proof.
  std::optional<Fraction> next_cutoff;
  TakeRule rule = factor;
  /// Under a rule that is no cap, a recurrence that has no lag. It is never proved.
  std::optional<SeenRecurrence> seen;
  /// True if it is proved that no greater opening loses, and false if that the list is endless.
  std::optional<bool> ends;
};

Census census(const TakeRule& rule, const CensusOptions& options = {}, const Context& context = {});

/// Works on several rules side by side, and calls `visit` in their order, on this thread.
void census_of_rules(const std::vector<TakeRule>& rules, const CensusOptions& options,
                     const std::function<void(const Census&)>& visit, const Context& context = {});
/// The same for factors.
void census_each(const std::vector<Factor>& factors, const CensusOptions& options,
                 const std::function<void(const Census&)>& visit, const Context& context = {});

/// A factor whose losing heaps differ from those of every smaller one.
struct Cutoff {
  Factor factor;
  Recurrence recurrence;
};

inline constexpr unsigned kMaxCutoff = 1000;

/// The cutoffs from `from` to `to`, both included, ascending.
std::vector<Cutoff> cutoffs(const Factor& from, const Factor& to, const Context& context = {});
/// The same, handing each over as it is found.
void cutoffs_each(const Factor& from, const Factor& to,
                  const std::function<void(const Cutoff&)>& visit, const Context& context = {});

// ---- The theorem for a rule ----

/// The opener loses exactly at the heaps of Schwenk's list, and a heap's least winning take is the
/// smallest piece of its numeral.
struct Theorem {
  TakeRule rule;
  /// The first twelve, or all before the recurrence if those are more.
  std::vector<BigInt> losing_heaps;
  std::optional<Recurrence> recurrence;  ///< Only if it is proved.
};

/// Throws `BadInput` unless the rule `has_theory`.
Theorem prove(const TakeRule& rule, std::uint64_t proof_terms = CensusOptions().proof_terms,
              const Context& context = {});

inline constexpr std::size_t kMaxLeanTerms = 500;

/// One Lean 4 file that states the theorem and proves it. Throws `TooLarge` if that needs more than
/// `kMaxLeanTerms` losing heaps, and `BadInput` for a condition that docs/lean.md does not cover.
std::string lean_proof(const Theorem& theorem);

// ---- The two halves against each other ----

struct Verification {
  Game game;
  std::uint32_t to = 0;
  std::uint64_t pairs = 0;            ///< Every (heap, cap) with 1 <= cap <= heap <= `to`.
  std::uint64_t reachable_pairs = 0;  ///< Those that arise from an opening of at most `to`.
  std::uint64_t takes_replayed = 0;
  std::uint32_t losing_openings = 0;  ///< Among the heaps from 2 to `to`.
  std::uint64_t disagreements = 0;
  std::optional<Heap> first_disagreement;
};

inline constexpr std::uint32_t kMaxVerifiedHeap = 200'000;

/// Throws `BadInput` unless the rule `has_theory`.
Verification verify(const Game& game, std::uint32_t to, const Context& context = {});

struct OpeningRule {
  std::string name;
  std::string description;
  std::uint32_t wins = 0;
  std::optional<std::uint32_t> first_failure;  ///< The least winnable heap that it throws away.
};

struct HeapTake {
  std::uint32_t heap = 0;
  std::uint32_t take = 0;
};

/// Rules of thumb for the first take, scored by the rules-only solver on the heaps from 2 to `to`.
struct Openings {
  Factor factor;  ///< Only if `rule` has one.
  std::uint32_t to = 0;
  std::uint32_t winning_heaps = 0;
  std::uint32_t losing_heaps = 0;
  std::vector<OpeningRule> rules;
  std::uint32_t heaps_with_several_takes = 0;
  /// Of the least winning take; absent if no heap wins. A record goes to its first holder.
  std::optional<Fraction> mean_take;
  std::optional<HeapTake> largest_take;
  std::optional<HeapTake> largest_share;
  TakeRule rule = factor;
};

Openings score_openings(const TakeRule& rule, std::uint32_t to, const Context& context = {});

}  // namespace zeck::nim
