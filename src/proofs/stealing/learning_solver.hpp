// A small SAT solver that learns a clause from each conflict. The page has it in place of CaDiCaL.
#pragma once

#include <set>

#include "proofs/groundwork/search_budget.hpp"
#include "proofs/stealing/propagator.hpp"

namespace zeck {

// Its calls are those of `SatSolver`.
class LearningSolver {
 public:
  LearningSolver(SearchBudget& budget, int variable_count);

  void add(Clause clause);
  bool is_satisfiable(const std::vector<int>& assumptions = {});
  bool value(int literal) const { return propagator_.is_true(literal); }
  bool needed(int assumption) const { return needed_.contains(assumption); }
  std::vector<Clause> lemmas() const;

 private:
  struct Variable {
    std::size_t rank = 0;  // its latest place in the queue
    bool was_true = false;
  };

  void admit(int variable);
  void promote(int variable);
  int next_decision();
  void decide(int literal);
  std::size_t level_of(int literal) const;
  void return_to(std::size_t level);
  Clause lemma_of_conflict();
  void learn(const Clause& lemma);
  void blame(int assumption);

  SearchBudget& budget_;
  Propagator propagator_{0};
  std::vector<Variable> variables_{1};
  // Variables are decided from its end, where those of each conflict are added again.
  std::vector<int> queue_;
  std::size_t open_below_ = 0;             // no variable of this rank or more is open
  std::vector<std::size_t> level_starts_;  // the trail's length before each decision
  std::vector<Propagator::ClauseId> lemmas_;
  double learnt_bytes_ = 0;
  std::set<int> needed_;
};

}  // namespace zeck
