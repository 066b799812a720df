#include "proofs/stealing/learning_solver.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace zeck {
namespace {

constexpr std::size_t kConflictsBeforeRestart = 50;
// A lemma with its watches, and each literal with its places in the queue.
constexpr double kBytesPerLemma = 100;
constexpr double kBytesPerLiteral = 30;

}  // namespace

LearningSolver::LearningSolver(SearchBudget& budget, int variable_count) : budget_(budget) {
  admit(variable_count);
}

void LearningSolver::add(Clause clause) {
  return_to(0);
  std::sort(clause.begin(), clause.end());
  clause.erase(std::unique(clause.begin(), clause.end()), clause.end());
  for (const int literal : clause) admit(std::abs(literal));
  if (!propagator_.conflict()) propagator_.add(std::move(clause));
}

// The assumptions are the first decisions.
bool LearningSolver::is_satisfiable(const std::vector<int>& assumptions) {
  budget_.pace();
  return_to(0);
  needed_.clear();
  for (const int literal : assumptions) admit(std::abs(literal));
  for (std::size_t conflicts = 0, restart_at = kConflictsBeforeRestart;;) {
    for (; propagator_.conflict(); ++conflicts) {
      if (level_starts_.empty()) return false;
      learn(lemma_of_conflict());
    }
    if (conflicts >= restart_at) {
      restart_at += restart_at / 4;
      conflicts = 0;
      return_to(0);
    }
    const std::size_t level = level_starts_.size();
    const int literal = level < assumptions.size() ? assumptions[level] : next_decision();
    if (literal == 0) return true;
    if (propagator_.is_true(-literal)) {
      blame(literal);
      return false;
    }
    decide(literal);
  }
}

std::vector<Clause> LearningSolver::lemmas() const {
  std::vector<Clause> lemmas;
  lemmas.reserve(lemmas_.size());
  for (const Propagator::ClauseId id : lemmas_) lemmas.push_back(propagator_.clause(id));
  return lemmas;
}

// Makes room for every variable up to this one.
void LearningSolver::admit(int variable) {
  if (variable < std::ssize(variables_)) return;
  propagator_.widen(variable);
  while (std::ssize(variables_) <= variable) {
    variables_.emplace_back();
    promote(static_cast<int>(variables_.size()) - 1);
  }
  open_below_ = queue_.size();
}

void LearningSolver::promote(int variable) {
  variables_[variable].rank = queue_.size();
  queue_.push_back(variable);
}

// It takes the value that it had last. 0 if no variable is open.
int LearningSolver::next_decision() {
  for (; open_below_ > 0; --open_below_) {
    const int variable = queue_[open_below_ - 1];
    if (propagator_.is_open(variable)) return variables_[variable].was_true ? variable : -variable;
  }
  return 0;
}

// An assumption that is true already gets an empty level.
void LearningSolver::decide(int literal) {
  budget_.spend(1);
  level_starts_.push_back(propagator_.trail().size());
  if (propagator_.is_open(literal)) propagator_.assume(literal);
}

std::size_t LearningSolver::level_of(int literal) const {
  return std::upper_bound(level_starts_.begin(), level_starts_.end(), propagator_.place(literal)) -
         level_starts_.begin();
}

void LearningSolver::return_to(std::size_t level) {
  if (level >= level_starts_.size()) return;
  const std::vector<int>& trail = propagator_.trail();
  const std::size_t length = level_starts_[level];
  budget_.spend(trail.size() - length);
  for (std::size_t place = length; place < trail.size(); ++place) {
    Variable& variable = variables_[std::abs(trail[place])];
    variable.was_true = trail[place] > 0;
    open_below_ = std::max(open_below_, variable.rank + 1);
  }
  propagator_.backtrack(length);
  level_starts_.resize(level);
}

// Replaces the latest literal of the conflict by its causes, until only one is of the last level.
// The latest come first.
Clause LearningSolver::lemma_of_conflict() {
  std::map<std::size_t, int, std::greater<>>
      causes;  // false literals, by their places in the trail
  const auto use = [&](Propagator::ClauseId id) {
    for (const int literal : propagator_.clause(id)) {
      if (propagator_.is_true(literal) || level_of(literal) == 0) continue;
      if (causes.emplace(propagator_.place(literal), literal).second) promote(std::abs(literal));
    }
  };
  use(*propagator_.conflict());
  while (causes.size() > 1 && std::next(causes.begin())->first >= level_starts_.back()) {
    use(*propagator_.reason(causes.extract(causes.begin()).mapped()));
  }
  const auto is_covered = [&](int literal) {
    return causes.contains(propagator_.place(literal)) || level_of(literal) == 0;
  };
  Clause lemma;
  for (const auto& [place, literal] : causes) {
    // What the others force need not be said.
    const auto reason = lemma.empty() ? std::nullopt : propagator_.reason(literal);
    const Clause* forcing = reason ? &propagator_.clause(*reason) : nullptr;
    if (forcing == nullptr || !std::all_of(forcing->begin(), forcing->end(), is_covered))
      lemma.push_back(literal);
  }
  return lemma;
}

// Goes back to the earliest level at which the lemma forces its first literal.
void LearningSolver::learn(const Clause& lemma) {
  learnt_bytes_ += kBytesPerLemma + kBytesPerLiteral * static_cast<double>(lemma.size());
  budget_.require_bytes(learnt_bytes_);
  return_to(lemma.size() > 1 ? level_of(lemma[1]) : 0);
  lemmas_.push_back(propagator_.clause_count());
  propagator_.add(lemma);
}

// Notes this assumption, which is false, and those that made it so.
void LearningSolver::blame(int assumption) {
  needed_ = {assumption};
  std::set<std::size_t, std::greater<>> causes{propagator_.place(assumption)};
  // A literal's causes are all earlier, so the loop comes to those that it adds.
  for (const std::size_t place : causes) {
    const int literal = propagator_.trail()[place];
    if (level_of(literal) == 0) break;
    if (const auto id = propagator_.reason(literal)) {
      for (const int other : propagator_.clause(*id)) causes.insert(propagator_.place(other));
    } else {
      needed_.insert(literal);
    }
  }
}

}  // namespace zeck
