#include <algorithm>

#include "base/support/errors.hpp"
#include "base/support/text.hpp"
#include "games/takeaway/heaps.hpp"
#include "games/takeaway/position.hpp"
#include "studies/play/referee.hpp"

namespace zeck::play {
namespace {

char team_of(int seat) { return Seats().team_at(seat % 2); }

class NimReferee : public Referee {
 public:
  NimReferee(const nim::Heaps& heaps, const nim::Game& game, const nim::Position& start,
             const Context& context)
      : Referee(heaps, {heaps.key_of(start)}, context),
        heaps_(heaps),
        opening_(start),
        solver_(game, context) {}

  BigTurn read(const State& state, std::string_view text) const override {
    const std::string plain = replace_all(replace_all(lower_case(text), "take", ""), "heap", "");
    const std::vector<std::string> numbers = split(plain, "from");
    const std::vector<Choice> open = heaps_.choices(state.position, state.seat);
    if (numbers.size() > 2 || (numbers.size() == 1 && open.size() > 1)) {
      fail("give a take and its heap, as in: {}", heaps_.turn_text({open.back().move}));
    }
    const nim::Position position = heaps_.position_of(state.position);
    const BigInt heap = numbers.size() == 1 ? open.front().move + 1 : parse_integer(numbers[1]);
    if (heap < 1 || heap > position.heaps.size()) {
      fail("there is no heap {} among {}", quote(numbers[1]),
           counted(position.heaps.size(), "heap"));
    }
    const nim::Move move{heap.convert_to<std::size_t>() - 1, parse_integer(numbers[0])};
    nim::after_move(heaps_.rule(), position, move);  // names the takes that are legal
    return {move.heap, move.take};
  }

  bool skips(const State& state, const BigTurn& turn) const override {
    if (heaps_.rule().is_cap()) return false;
    const std::optional<BigInt> last = heaps_.position_of(state.position).heaps.at(turn.move).last;
    return last && !heaps_.rule().allows(*last, turn.times);
  }

  void solve() override { solver_.check(opening_); }

  // With no move to open with, the first player loses, in misère too.
  char winner_at_end(const State& state) override {
    return is_start(state) ? *favourite(state) : Referee::winner_at_end(state);
  }

  Winner favourite(const State& state) override {
    return team_of(solution(state).mover_wins ? state.seat : state.seat + 1);
  }

  Winner favourite_after(const State& state, const BigTurn& turn) override {
    const std::vector<nim::Move>& winning = solution(state).winning_moves;
    const bool wins =
        std::count(winning.begin(), winning.end(), nim::Move{turn.move, turn.times}) > 0;
    return team_of(wins ? state.seat : state.seat + 1);
  }

  std::vector<BigTurn> winning_turns(const State& state) override {
    std::vector<BigTurn> winning;
    for (const auto& [heap, take] : solution(state).winning_moves) winning.push_back({heap, take});
    return winning;
  }

  // A win at once, or else the least winning take, which is the one that a person can learn to
  // find. When lost, the least take: it leaves the most, and the lowest cap.
  BigTurn best_turn(const State& state) override {
    const std::vector<BigTurn> winning = winning_turns(state);
    for (const BigTurn& turn : winning) {
      if (heaps_.choices(after(state, turn).position, 0).empty()) return turn;
    }
    if (!winning.empty()) return winning.front();
    const std::vector<Choice> open = heaps_.choices(state.position, state.seat);
    const std::vector<nim::Heap> heaps = heaps_.position_of(state.position).heaps;
    const auto is_smaller = [&](const Choice& one, const Choice& other) {
      return heaps[one.move].size < heaps[other.move].size;
    };
    const std::size_t heap = std::max_element(open.begin(), open.end(), is_smaller)->move;
    if (heaps_.rule().is_cap()) return {heap};
    return {heap, nim::legal_takes(heaps_.rule(), heaps[heap]).front().first};
  }

 private:
  bool is_start(const State& state) const { return state.position == heaps_.key_of(opening_); }

  // The last one is kept, as the moves of one position are valued one after another.
  const nim::Solution& solution(const State& state) {
    if (state.position != solved_) {
      if (solved_.empty()) solve();
      // Under a cap a key forgets the last take, which in misère decides a start with no move.
      solution_ = solver_.solve(is_start(state) ? opening_ : heaps_.position_of(state.position),
                                {.limit = nim::kNoLimit});
      solved_ = state.position;
    }
    return solution_;
  }

  const nim::Heaps& heaps_;
  nim::Position opening_;
  nim::Solver solver_;
  Counts solved_;
  nim::Solution solution_;
};

}  // namespace

std::unique_ptr<Referee> nim_referee(const nim::Heaps& heaps, const nim::Game& game,
                                     const nim::Position& start, const Context& context) {
  if (start.heaps.size() > kMaxHeaps) fail<TooLarge>("play takes at most {} heaps", kMaxHeaps);
  const BigInt too_large = pow(BigInt(10), kMaxHeapDigits);
  for (const nim::Heap& heap : start.heaps) {
    if (heap.size >= too_large) {
      fail<TooLarge>({remedy::run("nim solve")}, "play takes heaps of at most {} digits",
                     with_commas(kMaxHeapDigits));
    }
    if (!heaps.rule().is_cap()) nim::require_tabled(heap.size);  // even to list the legal takes
  }
  return std::make_unique<NimReferee>(heaps, game, start, context);
}

}  // namespace zeck::play
