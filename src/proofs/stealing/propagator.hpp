// Unit propagation with two watched literals, which remembers why each literal is true.
#pragma once

#include <cstdlib>

#include "zeck/prove.hpp"

namespace zeck {

class Propagator {
 public:
  // Clauses are numbered from 0 as they are added.
  using ClauseId = std::size_t;

  explicit Propagator(int variable_count) { widen(variable_count); }
  // Makes room for this many variables, which must be no fewer than before.
  void widen(int variable_count);

  // Adds a clause of distinct literals, and propagates. There must be no conflict yet.
  void add(Clause clause);
  // Forgets the newest clause, and what was derived since it was added.
  void remove_last();
  // Makes an open literal true, and propagates. There must be no conflict yet.
  void assume(int literal);
  // Goes back to a trail of this length, at which there was no conflict.
  void backtrack(std::size_t length);

  // The clauses that force a contradiction from the denial of this one, in the order in which they
  // come into play. Throws std::logic_error if they do not.
  std::vector<ClauseId> support_of(const Clause& lemma);

  // A clause whose literals are all false.
  std::optional<ClauseId> conflict() const { return conflict_; }
  bool is_true(int literal) const { return is_true_[slot(literal)] != 0; }
  bool is_open(int literal) const { return !is_true(literal) && !is_true(-literal); }
  // The clause that set the literal's variable, unless it was assumed.
  std::optional<ClauseId> reason(int literal) const { return reasons_[std::abs(literal)]; }
  // The true literals, in the order in which they were set.
  const std::vector<int>& trail() const { return trail_; }
  // Where in the trail the literal's variable was set.
  std::size_t place(int literal) const { return places_[std::abs(literal)]; }
  std::size_t clause_count() const { return clauses_.size(); }
  // Its literals come in any order.
  const Clause& clause(ClauseId id) const { return clauses_[id]; }

 private:
  static std::size_t slot(int literal) {
    return 2 * static_cast<std::size_t>(std::abs(literal)) + (literal < 0 ? 1 : 0);
  }
  void set(int literal, std::optional<ClauseId> reason);
  void propagate(std::size_t next);
  bool keeps_watch(ClauseId id, int falsified);

  std::vector<Clause> clauses_;             // the first two literals of each are watched
  std::vector<std::size_t> trail_lengths_;  // by clause, from just before it was added
  std::vector<std::vector<ClauseId>> watchers_;
  std::vector<char> is_true_;
  std::vector<std::optional<ClauseId>> reasons_;
  std::vector<std::size_t> places_;  // by variable, in the trail
  std::vector<int> trail_;
  std::optional<ClauseId> conflict_;
};

}  // namespace zeck
