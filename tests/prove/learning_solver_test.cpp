#include "proofs/stealing/learning_solver.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "proofs/check/refutation.hpp"
#include "proofs/stealing/sat.hpp"

namespace zeck {
namespace {

// The same seed gives the same literals with any standard library.
Clause random_literals(std::mt19937& random, int variables, std::size_t count) {
  Clause literals(count);
  for (int& literal : literals) {
    literal = static_cast<int>(random() % variables) + 1;
    if (random() % 2 == 0) literal = -literal;
  }
  return literals;
}

void expect_solution(const LearningSolver& solver, const std::vector<Clause>& clauses,
                     const std::vector<int>& assumptions) {
  const auto is_true = [&](int literal) {
    return solver.value(literal) && !solver.value(-literal);
  };
  EXPECT_TRUE(std::all_of(assumptions.begin(), assumptions.end(), is_true));
  EXPECT_TRUE(std::all_of(clauses.begin(), clauses.end(), [&](const Clause& clause) {
    return std::any_of(clause.begin(), clause.end(), is_true);
  }));
}

void expect_refutation(const LearningSolver& solver, const std::vector<Clause>& clauses,
                       int variables) {
  Refutation refutation{'A', std::vector<Situation>(variables), solver.lemmas()};
  refutation.steps.emplace_back();
  EXPECT_NO_THROW(replay(clauses, refutation, {}));
}

// Each formula grows until it has no solution, and is asked about on the way.
TEST(LearningSolver, AgreesWithCadicalAndItsProofsReplay) {
  const Context context;
  SearchBudget budget(context, "testing");
  std::mt19937 random(5);
  int refuted_by_assumptions = 0;
  std::size_t most_lemmas = 0;
  for (int variables = 1; variables <= 90; variables += 1 + variables / 20) {
    LearningSolver solver(budget, variables / 2);
    SatSolver reference(budget, variables);
    std::vector<Clause> clauses;
    while (reference.is_satisfiable()) {
      for (int added = 0; added <= variables / 3; ++added) {
        const std::size_t length = random() % 100 == 0 ? 1 + random() % 5 : 3;
        solver.add(clauses.emplace_back(random_literals(random, variables, length)));
        reference.add(clauses.back());
      }
      std::vector<int> assumptions = random_literals(random, variables, random() % 6);
      const bool is_satisfiable = solver.is_satisfiable(assumptions);
      ASSERT_EQ(is_satisfiable, reference.is_satisfiable(assumptions));
      if (is_satisfiable) {
        expect_solution(solver, clauses, assumptions);
        continue;
      }
      const std::size_t spared =
          std::erase_if(assumptions, [&](int literal) { return !solver.needed(literal); });
      EXPECT_FALSE(reference.is_satisfiable(assumptions));
      if (spared > 0 && !assumptions.empty()) ++refuted_by_assumptions;
    }
    ASSERT_FALSE(solver.is_satisfiable());
    expect_refutation(solver, clauses, variables);
    most_lemmas = std::max(most_lemmas, solver.lemmas().size());
  }
  EXPECT_GT(refuted_by_assumptions, 10);
  EXPECT_GT(most_lemmas, 100);
}

// To seat 13 pigeons in 12 holes takes any such solver millions of lemmas.
TEST(LearningSolver, StopsWhenTheTimeIsUp) {
  constexpr int kHoles = 12;
  const Context context;
  SearchBudget budget(context, "testing", 0.02);
  LearningSolver solver(budget, 0);
  for (int pigeon = 0; pigeon <= kHoles; ++pigeon) {
    Clause somewhere;
    for (int hole = 1; hole <= kHoles; ++hole) {
      somewhere.push_back(pigeon * kHoles + hole);
      for (int other = 0; other < pigeon; ++other)
        solver.add({-somewhere.back(), -(other * kHoles + hole)});
    }
    solver.add(somewhere);
  }
  EXPECT_THROW(solver.is_satisfiable(), LimitReached);
}

}  // namespace
}  // namespace zeck
