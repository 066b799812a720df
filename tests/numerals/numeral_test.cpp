#include "numerals/numeral.hpp"

#include <random>

#include "numerals/recurrence.hpp"
#include "testing/program.hpp"

namespace zeck::testing {
namespace {

TEST(Numerals, MatchTheGreedyDigitsOfRandomRecurrences) {
  std::mt19937 random(1);
  for (int round = 0; round < 400; ++round) {
    std::vector<std::int64_t> coefficients(1 + random() % 5);
    for (std::int64_t& coefficient : coefficients) coefficient = random() % 4;
    ++coefficients.front();
    ++coefficients.back();
    const BigInt n = round < 100 ? BigInt(round) : pow(BigInt(2 + random() % 9), random() % 60);
    const std::vector<BigInt> terms = recurrence_terms(coefficients, n);
    const std::vector<BigInt> digits = greedy_digits(terms, n);
    std::vector<BigInt> pieces;
    for (std::size_t place = terms.size(); place-- > 0;) {
      pieces.insert(pieces.end(), digits[place].convert_to<std::size_t>(), terms[place]);
    }
    ASSERT_EQ(recurrence_numeral(coefficients, n).pieces, pieces) << round;

    const Numeral cut = recurrence_numeral(coefficients, n, 3);
    ASSERT_EQ(cut.count, pieces.size());
    pieces.erase(pieces.begin(), pieces.end() - std::min<std::size_t>(pieces.size(), 3));
    ASSERT_EQ(cut.pieces, pieces) << round;
  }
}

TEST(NumeralCommand, WritesANumberInAGameOrAFactor) {
  EXPECT_EQ(run_zeck("numeral 1000").out, "1000 = 987 + 13\n");
  EXPECT_EQ(run_zeck("numeral 12 --game tribonacci").out, "12 = 7 + 4 + 1\n");
  EXPECT_EQ(run_zeck("numeral 16 --game recurrence:2,1").out, "16 = 7 + 7 + 1 + 1\n");
  EXPECT_EQ(run_zeck("numeral 100 --factor 2.5").out, "100 = 69 + 22 + 7 + 2\n");
  EXPECT_EQ(run_zeck("numeral 100 --limit 1").out, "100 = (2 larger pieces) + 3\n");
  EXPECT_EQ(run_zeck("numeral 0").out, "0 = 0\n");
  EXPECT_EQ(run_zeck("numeral 4..6 --bfile count").out, "4 2\n5 1\n6 2\n");
  EXPECT_EQ(run_json("numeral -", "2^64+1\r\n").at(0)["n"], "18446744073709551617");
}

TEST(NumeralCommand, GivesTheSameTermsForFibonacciAndForFactorTwo) {
  const auto terms = [](const std::string& system) {
    return run_json("numeral 10^400+1 " + system).at(0).at("terms");
  };
  EXPECT_EQ(terms("--game fibonacci"), terms("--factor 2"));
}

TEST(NumeralCommand, RefusesBadOrHugeInput) {
  expect_error("numeral", 2, "give a number");
  expect_error("numeral -3", 2, "negative");
  expect_error("numeral 5 --game tribonacci --factor 2", 2, "do not go together");
  expect_error("numeral 1..10^18", 3, "shorter range");
  expect_error("numeral 10^50000 --memory 10M", 3, "--limit");
}

}  // namespace
}  // namespace zeck::testing
