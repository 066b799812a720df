// Past a term's `limit`, neither a form, a rule nor a round of moves tells a count from one that is
// a period lower. So the positions below the limits show every arrow.
#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

#include "base/support/errors.hpp"
#include "base/support/text.hpp"
#include "faces/pictures/proof_graph.hpp"
#include "faces/report/game_records.hpp"
#include "faces/report/proof_strategies.hpp"
#include "games/multisets/board.hpp"
#include "proofs/check/takes.hpp"

namespace zeck::picture {
namespace {

constexpr std::size_t kMostPositionsTried = 2'000'000;
constexpr Shading kFormShading{kSky, kInk};

Remedies as_text() { return {remedy::set("explain", "", "for the strategy as text")}; }

// It has every move among the strategy's terms.
Board board_for(const Game& game, const std::vector<Count>& terms) {
  Count total = terms.back();
  for (const Move& move : moves_on(game.rules, terms)) total = std::max(total, move.take.total());
  return {game, total};
}

class StrategyDrawing {
 public:
  StrategyDrawing(const Theorem& theorem, const StrategyArgument& strategy)
      : seats_(theorem.game.seats),
        strategy_(strategy),
        board_(board_for(theorem.game, strategy.terms)) {
    for (const Count term : strategy.terms) limits_[term] = limit_of(term);
    const Count last = strategy.bound + (limits_.at(1) + 1) * strategy.period;
    for (Count n = strategy.bound; n <= last; ++n) {
      if (!std::binary_search(strategy.residues.begin(), strategy.residues.end(),
                              n % strategy.period))
        continue;
      follow(start(), {board_.counts_of(theorem.start.at(n)), theorem.start.seat}, "");
    }
    Counts counts(board_.terms().size());
    for (std::size_t form = 0; form < strategy.invariant.size(); ++form)
      try_positions(form, counts, 0);
    start_name_ = typeset_open(theorem.start.pieces);
  }

  void draw(Digraph& graph, GraphSize& size) const {
    const std::size_t first = size.nodes;
    const bool is_named = arrows_.size() <= kMostMovesNamed;
    std::map<std::pair<std::size_t, std::size_t>, std::vector<std::string>> arrows;
    for (const auto& [from, to, moves] : arrows_) arrows[{from, to}].push_back(moves);
    limit_graph(size.nodes += end() + 1, size.edges += arrows.size(), as_text());
    graph.node(first + start(), {"start", start_name_, {"the start"}, kLight});
    const std::vector<std::string> labels = form_labels(seats_, strategy_);
    for (std::size_t index = 0; index < strategy_.invariant.size(); ++index) {
      const Form& form = strategy_.invariant[index];
      const std::vector<std::string> conditions = conditions_of(form);
      const std::string text = conditions.empty() ? "any counts" : join(conditions, "; ");
      graph.node(first + index, {text,
                                 text,
                                 {labels[index] + seat_name(seats_, form.seat) + " to move"},
                                 kFormShading,
                                 "fontsize=13"});
    }
    graph.node(first + end(), {"end", outcome_of(seats_, strategy_), {}, {}, "peripheries=2"});
    for (const auto& [ends, moves] : arrows) {
      graph.edge(first + ends.first, first + ends.second, is_named ? join(moves, "\n") : "",
                 plain_edge());
    }
  }

 private:
  using Arrow = std::tuple<std::size_t, std::size_t, std::string>;

  // The forms are the nodes before these.
  std::size_t start() const { return strategy_.invariant.size(); }
  std::size_t end() const { return start() + 1; }

  std::size_t place_of(Count term) const {
    return std::lower_bound(board_.terms().begin(), board_.terms().end(), term) -
           board_.terms().begin();
  }

  Count limit_of(Count term) const {
    Count exact = 0;
    Count period = 1;
    const auto note = [&](const Form& form) {
      for (const CountSet& set : form.counts) {
        if (set.term != term) continue;
        exact = std::max({exact, set.from, set.listed.empty() ? 0 : set.listed.back() + 1});
        period = std::lcm(period, set.period);
      }
    };
    for (const Form& form : strategy_.invariant) note(form);
    for (const StrategyRule& rule : strategy_.rules) note(rule.when);
    Count taken = 0;
    for (const BoardMove& laid : board_.moves())
      taken = std::max(taken, laid.move.take.count(term));
    return exact + taken * (seats_.size() + 1) + period;
  }

  bool fits(const Form& form, const State& state) const {
    return form.seat == state.seat &&
           std::all_of(form.counts.begin(), form.counts.end(), [&](const CountSet& set) {
             return set.contains(state.position[place_of(set.term)]);
           });
  }

  // Tries every count of this term of the strategy and of those after it.
  void try_positions(std::size_t form, Counts& counts, std::size_t index) {
    const Form& shape = strategy_.invariant[form];
    if (index == strategy_.terms.size()) {
      if (!board_.has_move(counts, shape.seat)) arrows_.emplace(form, end(), "no move");
      board_.for_each_turn(counts, shape.seat, [&](Turn turn, const Counts& child) {
        follow(form, {child, seats_.next(shape.seat)}, typeset(board_.moves()[turn.move].move));
      });
      return;
    }
    const Count term = strategy_.terms[index];
    for (Count count = 0; count < limits_.at(term); ++count) {
      const auto bars = [&](const CountSet& set) {
        return set.term == term && !set.contains(count);
      };
      if (std::any_of(shape.counts.begin(), shape.counts.end(), bars)) continue;
      count_position();
      counts[place_of(term)] = count;
      try_positions(form, counts, index + 1);
    }
  }

  void count_position() {
    if (++tried_ > kMostPositionsTried)
      fail<TooLarge>(as_text(), "the strategy has too many cases to draw");
  }

  const BoardMove* reply(const State& state) const {
    for (const StrategyRule& rule : strategy_.rules) {
      if (!fits(rule.when, state)) continue;
      for (const BoardMove& laid : board_.moves()) {
        if (laid.move == rule.move && board_.allows(laid, state.position, state.seat)) return &laid;
      }
    }
    return nullptr;
  }

  // Makes the side's moves, and notes the arrow to where they lead.
  void follow(std::size_t from, State state, std::string moves) {
    count_position();
    for (; strategy_.is_played_by(seats_, state.seat); state.seat = seats_.next(state.seat)) {
      const BoardMove* move = reply(state);
      if (move == nullptr) {
        ZECK_ASSERT(!board_.has_move(state.position, state.seat));
        arrows_.emplace(from, end(), moves);
        return;
      }
      moves += (moves.empty() ? "" : ", ") + typeset(move->move);
      move->apply(state.position);
    }
    const auto& forms = strategy_.invariant;
    const auto form =
        std::find_if(forms.begin(), forms.end(), [&](const Form& one) { return fits(one, state); });
    ZECK_ASSERT(form != forms.end());
    if (form != forms.end()) arrows_.emplace(from, form - forms.begin(), moves);
  }

  const Seats& seats_;
  const StrategyArgument& strategy_;
  Board board_;
  std::map<Count, Count> limits_;  // by term
  std::string start_name_;
  std::set<Arrow> arrows_;
  std::size_t tried_ = 0;
};

}  // namespace

std::vector<KeyEntry> strategy_key() {
  return {{"", "a form of the invariant", kFormShading},
          {"───", "a move, and the reply", {kPaper, kMuted}}};
}

void draw_strategy(Digraph& graph, const Theorem& theorem, const StrategyArgument& strategy,
                   GraphSize& size) {
  kDrawnProofs.require(theorem.game, as_text());
  limit_graph(size.nodes + strategy.invariant.size(), size.edges, as_text());
  StrategyDrawing(theorem, strategy).draw(graph, size);
}

}  // namespace zeck::picture
