#include <gtest/gtest.h>

#include "testing/random_games.hpp"
#include "zeck/error.hpp"
#include "zeck/game.hpp"

namespace zeck {
namespace {

TEST(Notation, ReadsPositionsAsPapersWriteThem) {
  for (const char* text : {"1^5 2^2 5", " 5  2 ^ 2 1^5 ", "1+1+1+1+1+2+2+5", "1^5,2,2,5", "1⁵ 2² 5",
                           "{1^5 ∧ 2^2 ∧ 5}", R"(\{1^{5}\wedge 2^{2}\wedge 5\})"}) {
    EXPECT_EQ(Position::parse(text).str(), "1^5 2^2 5") << text;
  }
}

TEST(Notation, RejectsWhatIsNoPosition) {
  for (const char* text : {"x", "1^", "^2", "1^2^3", "0", "-1", "1++2", "1,000", "1.5"}) {
    EXPECT_THROW(Position::parse(text), BadInput) << text;
  }
  EXPECT_THROW(Position::parse("1000000^1000001"), TooLarge);
}

TEST(Notation, WritesMoreThanFourAlikeAsAPower) {
  EXPECT_EQ(Move::parse("2^2 → 3+1").str(), "2+2->1+3");
  EXPECT_EQ(Move::parse("1^4->4").str(), "1+1+1+1->4");
  EXPECT_EQ(Move::parse("1^9->9").str(), "1^9->9");
  EXPECT_EQ(Move::parse("1+2 ->").str(), "1+2->");
}

TEST(Notation, ReadsBackWhatItWrites) {
  testing::RandomGames random(21);
  for (int trial = 0; trial < 100; ++trial) {
    const Rules rules = random.recurrence();
    const Position position = random.position(rules.terms_up_to(200), random.between(1, 200));
    EXPECT_EQ(Position::parse(position.str()), position);
    for (const Move& move : rules.moves_up_to(200)) EXPECT_EQ(Move::parse(move.str()), move);
  }
}

TEST(Seats, ComeFromLettersTeamsOrAlliances) {
  EXPECT_EQ(Seats(" aaBB ").str(), "AABB");
  EXPECT_EQ(Seats::teams(3, 2).str(), "AABBCC");
  const std::vector<Seats> expected{Seats("AAB"), Seats("ABA"), Seats("BAA")};
  EXPECT_EQ(Seats::alliances({2, 1}), expected);
  for (const char* letters : {"", "AAA", "A1"}) EXPECT_THROW(Seats{letters}, BadInput) << letters;
  EXPECT_THROW(Seats::teams(26, 10), TooLarge);
}

}  // namespace
}  // namespace zeck
