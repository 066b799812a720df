// `nim prove`. tests/lean has Lean check its files.
#include "base/system/files.hpp"
#include "testing/program.hpp"
#include "zeck/nim.hpp"

namespace zeck::testing {
namespace {

using ::testing::HasSubstr;

TEST(NimTheorem, ItsHeapsAndRecurrenceGiveTheOpeningsThatTheRulesLose) {
  constexpr int kLast = 20'000;
  for (const char* condition : {"k <= t", "k <= 5t/2", "k <= 8t", "k <= 11t/3", "k <= 2t - 1",
                                "k <= 2t + 3", "k^2 <= 2t^2", "k <= 30 or k < 3t"}) {
    SCOPED_TRACE(condition);
    const nim::Theorem theorem = nim::prove(nim::TakeRule::parse(condition));
    ASSERT_TRUE(theorem.recurrence);
    std::vector<BigInt> heaps = theorem.losing_heaps;
    ASSERT_GE(heaps.size() + 1, theorem.recurrence->from);
    while (heaps.back() <= kLast) {
      heaps.push_back(heaps.back() + heaps[heaps.size() - theorem.recurrence->lag]);
    }
    heaps.pop_back();
    EXPECT_EQ(heaps, nim::census(theorem.rule, {kLast, nim::Method::kRules}).losing_heaps);
  }
}

TEST(NimTheorem, StatesNoRecurrenceThatIsNotProved) {
  for (const std::string rule : {"--allow k<=t^2+1", "--factor 8 --proof-terms 20"}) {
    const auto theorem = run_json("nim prove " + rule).at(0);
    EXPECT_TRUE(theorem["recurrence"].is_null());
    EXPECT_EQ(theorem["losing_heaps"].size(), 12U);
    EXPECT_THAT(run_quietly("nim prove " + rule), HasSubstr("H(n+1) = H(n) + H(m)"));
  }
  EXPECT_EQ(run_json("nim prove 1..8").at(7)["recurrence_from"], 32);
}

TEST(NimTheorem, WhatCannotBeProvedIsRefusedAndLeavesTheFile) {
  const ScratchFolder folder;
  const std::string path = folder.path("nim.lean");
  run_quietly("nim prove --factor 5/2 --lean " + path);
  const std::string written = read_file(path, 1'000'000);
  EXPECT_THAT(written, HasSubstr("Prop := 2 * k ≤ 5 * t\n"));
  const std::string command = "nim prove --lean " + path;
  expect_error(command + " --allow k!=t", 2, "does not cover");
  expect_error(command + " --allow k^2<=5t^2-t", 2, "not so plain");
  expect_error(command + " --factor 1..2", 2, "one theorem");
  expect_error(command + " --factor 100", 3, "500 losing heaps");
  EXPECT_EQ(read_file(path, 1'000'000), written);
}

}  // namespace
}  // namespace zeck::testing
