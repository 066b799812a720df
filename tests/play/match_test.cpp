#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "testing/random_games.hpp"
#include "zeck/error.hpp"
#include "zeck/play.hpp"
#include "zeck/solve.hpp"

namespace zeck::play {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

void play_to_the_end(Match& match) {
  while (!match.is_over()) match.make(match.computer_move());
}

void make_all(Match& match, const std::vector<std::string>& moves) {
  for (const std::string& move : moves) match.make(match.read(move));
}

// From the start, with the team perfect in all its seats and everyone else random.
void expect_favourite_to_win(Match& match, char team, int games) {
  for (int seat = 0; seat < match.seats().size(); ++seat) {
    match.set_player(seat,
                     match.seats().team_at(seat) == team ? Player::kPerfect : Player::kRandom);
  }
  for (int seed = 0; seed < games; ++seed) {
    match.go_to(0);
    match.set_seed(seed);
    play_to_the_end(match);
    ASSERT_EQ(match.winner(), team) << "seed " << seed;
    ASSERT_TRUE(match.review().mistakes.empty()) << "seed " << seed;
  }
}

nim::Position opening(int size) { return {{nim::Heap::opening(size)}}; }

TEST(PerfectPlay, NeverLosesFibonacciFromTheSecondSeat) {
  for (const Count n : {3, 4, 9, 20, 55, 100, 150}) {
    Match match(Game(), Position::ones(n), 0);
    expect_favourite_to_win(match, 'B', 20);
  }
}

TEST(PerfectPlay, NeverLosesAnyZeckendorfGameFromAWinningSeat) {
  testing::RandomGames random(7);
  int played = 0;
  for (int round = 0; round < 200; ++round) {
    const Game game = random.game();
    const Count n = random.between(1, 24);
    const Position start = game.reversed || random.one_in(3)
                               ? random.position(game.rules.terms_up_to(n), n)
                               : Position::ones(n);
    const int seat = static_cast<int>(random.between(0, game.seats.size() - 1));
    SCOPED_TRACE(game.description() + " from " + start.str());
    const Winner winner = solve(game, start, seat, {.solver = Solver::kPlain}).winner;
    Match match(game, start, seat);
    ASSERT_EQ(match.favourite(), winner);
    if (!winner) continue;
    expect_favourite_to_win(match, *winner, 5);
    ++played;
  }
  EXPECT_GT(played, 100);
}

TEST(PerfectPlay, NeverLosesNimFromAWinningSeat) {
  testing::RandomGames random(11);
  for (int round = 0; round < 300; ++round) {
    const nim::Game game{Factor(random.between(2, 9), 2), random.one_in(3)};
    nim::Position start{{}, random.one_in(4)};
    const Count heaps = random.one_in(2) ? 1 : random.between(2, 3);
    const Count cap = random.between(1, 6);
    std::string trace = game.factor.str() + (game.misere ? " misere" : "");
    for (Count heap = 0; heap < heaps; ++heap) {
      const Count size = random.between(1, heaps == 1 ? 300 : 8);
      start.heaps.push_back(start.shared_cap ? nim::Heap{size, cap} : nim::Heap::opening(size));
      trace += " " + start.heaps.back().str();
    }
    SCOPED_TRACE(trace);
    const bool first_wins = nim::solve(game, start, {.method = nim::Method::kRules}).mover_wins;
    Match match(game, start);
    expect_favourite_to_win(match, first_wins ? 'A' : 'B', 4);
  }
}

TEST(PerfectPlay, TakesAHugeHeapApart) {
  Match match(nim::Game(), {{nim::Heap::parse("10^100")}}, {{Player::kPerfect, Player::kRandom}});
  for (int turn = 0; turn < 50; ++turn) {
    ASSERT_EQ(match.favourite(), 'A');
    match.make(match.computer_move());
  }
}

// The moves that remain, by brute force, if the winner hurries and the loser holds out.
class Remoteness {
 public:
  explicit Remoteness(Match& match) : match_(match) {}

  int after(const BigTurn& move) {
    match_.make(move);
    const int left = here();
    match_.go_to(match_.moves_made() - 1);
    return left + 1;
  }

  int here() {
    const Counts key = match_.position();
    if (known_.contains(key)) return known_[key];
    int longest = 0;
    std::optional<int> quickest_win;
    for (const Choice& choice : match_.choices()) {
      for (int times = 1; times <= choice.most; ++times) {
        const int left = after({choice.move, times});
        longest = std::max(longest, left);
        if (left % 2 == 1) quickest_win = std::min(quickest_win.value_or(left), left);
      }
    }
    return known_[key] = quickest_win.value_or(longest);
  }

 private:
  Match& match_;
  std::map<Counts, int> known_;
};

void expect_longest_defences(Match match) {
  Remoteness remoteness(match);
  match.set_player(0, Player::kRandom);
  match.set_player(1, Player::kRandom);
  int defences = 0;
  for (int seed = 0; seed < 10; ++seed) {
    match.go_to(0);
    match.set_seed(seed);
    for (; !match.is_over(); match.make(match.computer_move())) {
      if (match.favourite() == match.seats().team_at(match.seat())) continue;
      EXPECT_EQ(remoteness.after(match.best_move()), remoteness.here());
      ++defences;
    }
  }
  EXPECT_GT(defences, 0);
}

TEST(LostComputer, PlaysOnAsLongAsItCan) {
  expect_longest_defences(Match(Game(), Position::ones(25), 0));
  for (const char* variant : {"reversed", "accelerated"}) {
    Game game;
    game.add_variant(variant);
    expect_longest_defences(Match(game, start_position(game, 22), 0));
  }
  expect_longest_defences(Match(nim::Game(), opening(55)));
  expect_longest_defences(Match(nim::Game{Factor(7, 2)}, opening(45)));
}

TEST(LostComputer, FollowsTheLongestOrderWhereItCannotSearch) {
  Match match(Game(), Position::ones(160), 0);
  while (match.seat() == 1 || match.choices().size() < 2) match.make(match.best_move());
  ASSERT_EQ(match.favourite(), 'B');
  EXPECT_EQ(match.name(match.best_move()), "1+1->2");
}

TEST(Match, ValuesMoves) {
  Match heap(nim::Game(), opening(72));
  std::vector<int> winning;
  for (int take = 1; take < 72; ++take) {
    if (heap.value({0, take}) == Value::kWins) winning.push_back(take);
  }
  EXPECT_THAT(winning, ::testing::ElementsAre(1, 4, 17));

  Game three;
  three.seats = Seats("ABC");
  Match open(three, Position::ones(20), 0);
  EXPECT_EQ(open.value(open.read("1")), Value::kOpen);
}

TEST(Match, UndoesToAPersonsTurnAndRedoes) {
  Match match(nim::Game(), opening(21), {{Player::kPerfect, Player::kPerson}});
  make_all(match, {"1"});
  EXPECT_FALSE(match.undo());
  make_all(match, {"2", "1", "1", "2"});
  EXPECT_FALSE(match.redo());
  EXPECT_TRUE(match.undo());
  EXPECT_TRUE(match.undo());
  EXPECT_EQ(match.moves_made(), 1);
  EXPECT_TRUE(match.redo());
  EXPECT_EQ(match.moves_made(), 3);
  make_all(match, {"1"});
  EXPECT_EQ(match.history().size(), 5);
  match.go_to(3);
  make_all(match, {"2"});
  EXPECT_EQ(match.history().size(), 4);
}

TEST(Match, ReviewNamesEachMistakeAndABetterMove) {
  Match match(nim::Game(), opening(7));
  make_all(match, {"1", "2", "2", "2"});  // the first three each had a win in hand
  EXPECT_EQ(match.winner(), 'B');
  const Review review = match.review();
  EXPECT_EQ(review.at_start, 'A');
  ASSERT_EQ(review.mistakes.size(), 3);
  EXPECT_EQ(match.name(*review.mistakes.front().better), "2");
  EXPECT_EQ(review.mistakes.back().step, 2);
  EXPECT_EQ(review.mistakes.back().after, 'B');
  EXPECT_EQ(match.name(*review.mistakes.back().better), "4");
}

TEST(Match, RefusesIllegalMovesAndStaysAsItWas) {
  Match match(Game(), Position::parse("1^6 2"), 0);
  const auto refusal = [](const char* cause) { return ThrowsMessage<BadInput>(HasSubstr(cause)); };
  EXPECT_THAT([&] { match.read("3"); }, refusal("the moves are 1 to 2"));
  EXPECT_THAT([&] { match.read("1x2"); }, refusal("only once"));
  EXPECT_THAT([&] { match.read("1^4->2+2"); }, refusal("is no move of fibonacci"));
  EXPECT_THAT([&] { match.make({0, 2}); }, refusal("only 1"));
  EXPECT_THROW(match.make({2}), BadInput);
  EXPECT_THROW(match.go_to(1), BadInput);
  EXPECT_THAT([&] { match.read("2+2"); }, refusal("no legal move takes"));
  EXPECT_TRUE(match.history().empty());
  EXPECT_EQ(match.name(match.read("2+1")), "1+2->3");
}

TEST(Match, RandomPlayersReachEveryMoveEvenly) {
  Match match(nim::Game(), {{{9, 2}, {9, 3}}}, {{Player::kRandom}});
  std::map<std::string, int> counts;
  for (int seed = 0; seed < 2000; ++seed) {
    match.set_seed(seed);
    ++counts[match.name(match.computer_move())];
  }
  EXPECT_EQ(counts.size(), 5);
  for (const auto& [move, count] : counts) EXPECT_NEAR(count, 400, 70) << move;
}

TEST(Match, PeopleCanPlayWhatCannotBeSolved) {
  Match match(Game(), Position::ones(1'000'000), 0);
  make_all(match, {"1", "2"});
  EXPECT_EQ(match.arena().position_text(match.position()), "1^999997 3");
  EXPECT_THROW(match.favourite(), TooLarge);
  EXPECT_THROW(match.set_player(1, Player::kPerfect), TooLarge);
  EXPECT_EQ(match.player(1), Player::kPerson);
}

TEST(Match, PeopleCanFinishHeapsThatCannotBeSolved) {
  for (const bool misere : {false, true}) {
    const nim::Heap heap{100'000'000, 100'000'000};
    Match match(nim::Game{.misere = misere}, {{heap, heap}});
    EXPECT_THROW(match.set_player(1, Player::kPerfect), TooLarge);
    make_all(match, {"1e8 from 1", "1e8 from 2"});
    EXPECT_EQ(match.winner(), misere ? 'A' : 'B');
    EXPECT_THROW(match.review(), TooLarge);
  }
}

TEST(Match, ListsTheMovesThatWin) {
  std::vector<Match> matches;
  matches.emplace_back(Game{.accelerated = true}, Position::ones(13), 0);
  matches.emplace_back(nim::Game(), nim::Position{{{31, 18}}});
  for (Match& match : matches) {
    std::vector<BigTurn> winning;
    for (const Choice& choice : match.choices()) {
      for (BigTurn move{choice.move}; move.times <= choice.most; ++move.times) {
        if (match.value(move) == Value::kWins) winning.push_back(move);
      }
    }
    EXPECT_FALSE(winning.empty());
    EXPECT_EQ(match.winning_moves(), winning);
  }
}

}  // namespace
}  // namespace zeck::play
