#include "testing/program.hpp"

namespace zeck::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

std::string transcript(const std::string& arguments, const std::string& typed = "") {
  const Run run = run_zeck(arguments, typed);
  EXPECT_EQ(run.code, 0) << run.err;
  return run.out;
}

TEST(Dialogue, PlaysToTheEndAndNamesTheMoveThatLost) {
  EXPECT_THAT(transcript("nim play 4", "2\n"),
              AllOf(HasSubstr("Move 2: B takes 2."), HasSubstr("B wins after 2 moves."),
                    HasSubstr("Move 1, taking 2 by A, lost the game; taking 1 would have won.")));
  EXPECT_THAT(transcript("play 4 --person B", "1+1->2\n1\n"),
              AllOf(HasSubstr("A wins after 3 moves, at 1 3."),
                    HasSubstr("Move 2, 1+1->2 by B, lost the game; 1+2->3 would have won.")));
}

TEST(Dialogue, NoSlipEndsAGame) {
  const std::string slips =
      "\n0\n99\n-1\nq\nhnit\n1+4\n5+8->13\n9^9^9^9\n1x\nx1x1\n\xff\xfe\n->\n" +
      std::string(50'000, '7') + "\nundo\nredo\n3 from 9\n";
  EXPECT_THAT(transcript("play 3", slips + " 1 \r\n"), HasSubstr("B wins after 2 moves"));
  EXPECT_THAT(transcript("nim play 2", slips + "Take 1\r\n"), HasSubstr("B wins after 2 moves"));
  EXPECT_THAT(transcript("play 3", "unod\n"), HasSubstr("did you mean 'undo'?"));
}

TEST(Dialogue, GivesHints) {
  EXPECT_THAT(transcript("nim play 1000", "hint\n"), HasSubstr("At best A takes 13."));
  EXPECT_THAT(transcript("nim play 72", "hint\n"), HasSubstr("At best A takes 1."));
  EXPECT_THAT(transcript("nim play 72:72", "hint\n"), HasSubstr("At best A takes 72."));
  EXPECT_THAT(transcript("nim play 72 --hints"), HasSubstr("wins with 1, 4 or 17"));
  EXPECT_THAT(transcript("nim play 89", "hint\n"), HasSubstr("B can force a win. To hold out"));
  EXPECT_THAT(transcript("play 4 --person B", "hints\n"),
              HasSubstr("  1) 1+1->2  loses\n  2) 1+2->3  wins\n"));
}

TEST(Dialogue, UndoesEvenAfterTheEnd) {
  EXPECT_THAT(transcript("nim play 4", "2\nundo\n1\n2\nquit\n"), HasSubstr("A wins after"));
}

TEST(Dialogue, TakesRepeatedMovesAndSeveralHeaps) {
  EXPECT_THAT(transcript("play 12 --variant accelerated --person all", "1x5\n"),
              AllOf(HasSubstr("up to 1x6"), HasSubstr("Position: 1^2 2^5")));
  EXPECT_THAT(transcript("nim play 6 9 --person all", "2\n2 from 2\n"),
              AllOf(HasSubstr("give a take and its heap"), HasSubstr("Heap 2: 7, take 1 to 4")));
}

TEST(Dialogue, SeatsAnyPlayerAnywhere) {
  EXPECT_THAT(transcript("play 9 --seats AAB --person 2 --random b"),
              HasSubstr("You play seat 2 (A). The computer plays seat 1 (A) perfectly. "
                        "The computer plays B at random."));
  const std::string arguments = "play 30 --random all --seed 5";
  EXPECT_THAT(transcript(arguments), AllOf(HasSubstr(" wins after "), Not(HasSubstr("> "))));
  EXPECT_EQ(transcript(arguments), transcript(arguments));
}

TEST(Dialogue, GoesOnWithoutValuesInAGameTooLargeToSolve) {
  EXPECT_THAT(transcript("play 1e6 --random B --hints", "hint\n1\n"), HasSubstr("Move 2: B plays"));
}

TEST(Dialogue, RefusesWhatCannotBePlayed) {
  expect_error("play 1e6", 3, "positions");
  expect_error("play 9 --person C", 2, "a letter of AB");
  expect_error("play 9 --person A --random 1", 2, "two players");
  expect_error("nim play 1..9", 2, "one game");
  expect_error("nim play 10^1000", 3, "1,000 digits");
  expect_error("nim play", 2, "give a heap");
}

}  // namespace
}  // namespace zeck::testing
