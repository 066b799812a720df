#include "studies/play/referee.hpp"

#include <algorithm>

#include "base/numerals/magnitude.hpp"
#include "base/support/errors.hpp"
#include "base/system/typed_text.hpp"

namespace zeck::play {
namespace {

// `3`, or `3x5`.
BigTurn numbered_turn(const Arena& arena, const std::vector<Choice>& open,
                      const std::string& plain) {
  std::vector<std::string> numbers = split(plain, "x");
  std::erase_if(numbers[0], [](char letter) { return letter == '#' || letter == ')'; });
  if (numbers.size() > 2) fail("{} is no move; 3x5 makes move 3 five times", quote(trim(plain)));
  const BigInt number = parse_integer(numbers[0]);
  if (number < 1 || number > open.size()) {
    fail("there is no move number {}; {}", quote(numbers[0]),
         open.size() == 1 ? "the only move is 1"
                          : fmt::format("the moves are 1 to {}", open.size()));
  }
  const Choice& choice = open[number.convert_to<std::size_t>() - 1];
  const BigInt times = numbers.size() == 2 ? parse_integer(numbers[1]) : 1;
  if (times < 1 || times > choice.most) {
    fail("{} can be made {}", arena.turn_text({choice.move}),
         choice.most == 1 ? "only once" : "from 1 to " + choice.most.str() + " times");
  }
  return {choice.move, times};
}

BigTurn turn_taking(const Board& board, const std::vector<Choice>& open, const Position& pieces) {
  const auto takes_them = [&](const Choice& choice) {
    return board.moves()[choice.move].move.take == pieces;
  };
  const auto count = std::count_if(open.begin(), open.end(), takes_them);
  if (count != 1) {
    fail("{} legal move takes just {}; type a move's number", count == 0 ? "no" : "more than one",
         pieces.str());
  }
  return {std::find_if(open.begin(), open.end(), takes_them)->move};
}

BigTurn turn_making(const Board& board, const State& state, const Move& move) {
  move.applied_to(board.position_of(state.position));  // names the pieces that are lacking
  const std::optional<Turn> turn = turn_of(board, move);
  if (!turn) fail("{} is no move of {}", move.str(), board.description());
  if (!board.is_open_to(board.moves()[turn->move], state.seat)) {
    fail("{} is no move of the team {}", move.str(), board.seats().team_at(state.seat));
  }
  if (turn->times > board.most_times(turn->move, state.position, state.seat)) {
    fail("{} is marked otherwise, and another move is legal", move.str());
  }
  return BigTurn::of(*turn);
}

}  // namespace

Referee::Referee(const Arena& arena, State start, const Context& context)
    : arena_(arena), start_(std::move(start)), context_(context), defence_(arena, context) {}

BigTurn Referee::read(const State& state, std::string_view text) const {
  const std::string plain = replace_all(lower_case(plain_symbols(text)), "*", "x");
  const std::vector<Choice> open = arena_.choices(state.position, state.seat);
  const auto has_only = [&](const char* letters) {
    return plain.find_first_not_of(letters) == plain.npos;
  };
  if (has_only("0123456789x).# \t")) return numbered_turn(arena_, open, plain);
  if (const Board* board = board_of(arena_)) {
    return has_only("0123456789+^, \t") ? turn_taking(*board, open, Position::parse(text))
                                        : turn_making(*board, state, Move::parse(text));
  }
  std::optional<BigTurn> named;
  arena_.for_each_turn(state.position, state.seat, [&](Turn turn, const Counts&) {
    if (replace_all(arena_.turn_text(BigTurn::of(turn)), " ", "") == replace_all(plain, " ", ""))
      named = BigTurn::of(turn);
  });
  if (!named) fail("{} is no legal move; type a move's number", quote(text));
  return *named;
}

State Referee::after(State state, const BigTurn& turn) const {
  const std::vector<Choice> open = arena_.choices(state.position, state.seat);
  const auto choice = std::find_if(open.begin(), open.end(),
                                   [&](const Choice& one) { return one.move == turn.move; });
  if (choice == open.end())
    fail("that move is not legal at {}", arena_.position_text(state.position));
  if (turn.times < 1 || turn.times > choice->most) {
    fail("{} is not legal; the choice is {}", abridged(turn.times),
         choice->most == 1 ? "only 1" : "from 1 to " + abridged(choice->most));
  }
  arena_.make(state.position, state.seat, turn);
  return {std::move(state.position), arena_.seats().next(state.seat)};
}

void Referee::solve() {
  if (!oracle_) oracle_.emplace(arena_, start_, context_);
}

Winner Referee::favourite(const State& state) {
  solve();
  return oracle_->winner(state.position, state.seat);
}

Winner Referee::favourite_after(const State& state, const BigTurn& turn) {
  return favourite(after(state, turn));
}

std::vector<BigTurn> Referee::winning_turns(const State& state) {
  const Seats& seats = arena_.seats();
  std::vector<BigTurn> winning;
  arena_.for_each_turn(state.position, state.seat, [&](Turn turn, const Counts& child) {
    if (favourite({child, seats.next(state.seat)}) == seats.team_at(state.seat))
      winning.push_back(BigTurn::of(turn));
  });
  return winning;
}

// Of the turns that keep the value, the last: moves on large pieces make for a short game.
BigTurn Referee::best_turn(const State& state) {
  const Seats& seats = arena_.seats();
  const Winner now = favourite(state);
  std::optional<Turn> keeping;
  if (!now || now == seats.team_at(state.seat)) {
    arena_.for_each_turn(state.position, state.seat, [&](Turn turn, const Counts& child) {
      if (oracle_->winner(child, seats.next(state.seat)) == now) keeping = turn;
    });
  }
  return BigTurn::of(keeping ? *keeping : defence_.longest(state));
}

}  // namespace zeck::play
