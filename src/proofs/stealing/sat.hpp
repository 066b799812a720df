// CaDiCaL, behind the few calls that the prover makes. The page puts a LearningSolver there.
#pragma once

#include <memory>
#include <vector>

#include "proofs/groundwork/search_budget.hpp"

namespace zeck {

class SatSolver {
 public:
  enum class Proof { kDropped, kKept };

  SatSolver(SearchBudget& budget, int variable_count, Proof proof = Proof::kDropped);
  SatSolver(const SatSolver&) = delete;
  SatSolver& operator=(const SatSolver&) = delete;
  ~SatSolver();

  void add(const Clause& clause);
  // Throws what the budget's `pace` throws.
  bool is_satisfiable(const std::vector<int>& assumptions = {});
  // After "satisfiable": the literal's value in the solution.
  bool value(int literal);
  // After "unsatisfiable": whether that answer rests on the assumption.
  bool needed(int assumption);
  // The clauses that it has derived, in order, if the proof is kept.
  std::vector<Clause> lemmas();

 private:
  struct Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace zeck
