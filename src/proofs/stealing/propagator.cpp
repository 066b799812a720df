#include "proofs/stealing/propagator.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <utility>

namespace zeck {

void Propagator::widen(int variable_count) {
  watchers_.resize(slot(-variable_count - 1));
  is_true_.resize(watchers_.size());
  reasons_.resize(variable_count + 1);
  places_.resize(variable_count + 1);
}

void Propagator::add(Clause clause) {
  const ClauseId id = clauses_.size();
  const std::size_t length = trail_.size();
  const auto not_false = [this](int literal) { return !is_true(-literal); };
  const auto candidates = std::partition(clause.begin(), clause.end(), not_false) - clause.begin();
  if (candidates == 0) conflict_ = id;
  if (candidates == 1 && is_open(clause[0])) set(clause[0], id);
  if (clause.size() > 1) {
    watchers_[slot(clause[0])].push_back(id);
    watchers_[slot(clause[1])].push_back(id);
  }
  clauses_.push_back(std::move(clause));
  trail_lengths_.push_back(length);
  propagate(length);
}

void Propagator::remove_last() {
  backtrack(trail_lengths_.back());
  const Clause& last = clauses_.back();
  if (last.size() > 1) {
    std::erase(watchers_[slot(last[0])], clauses_.size() - 1);
    std::erase(watchers_[slot(last[1])], clauses_.size() - 1);
  }
  clauses_.pop_back();
  trail_lengths_.pop_back();
}

void Propagator::assume(int literal) {
  set(literal, std::nullopt);
  propagate(trail_.size() - 1);
}

void Propagator::backtrack(std::size_t length) {
  for (; trail_.size() > length; trail_.pop_back()) is_true_[slot(trail_.back())] = 0;
  conflict_.reset();
}

std::vector<Propagator::ClauseId> Propagator::support_of(const Clause& lemma) {
  const std::size_t length = trail_.size();
  std::vector<ClauseId> support;
  std::set<std::size_t, std::greater<>> causes;  // by their places in the trail
  for (const int literal : lemma) {
    if (conflict_ || !causes.empty()) break;
    if (is_true(literal)) causes.insert(places_[std::abs(literal)]);
    if (is_open(literal)) assume(-literal);
  }
  const auto use = [&](ClauseId id) {
    support.push_back(id);
    for (const int literal : clauses_[id]) causes.insert(places_[std::abs(literal)]);
  };
  if (conflict_) use(*conflict_);
  if (causes.empty()) throw std::logic_error("a refutation does not replay");
  // A literal's causes are all earlier, so the loop comes to those that it adds.
  for (const std::size_t place : causes) {
    if (const auto id = reason(trail_[place])) use(*id);
  }
  backtrack(length);
  return {support.rbegin(), support.rend()};
}

void Propagator::set(int literal, std::optional<ClauseId> reason) {
  is_true_[slot(literal)] = 1;
  reasons_[std::abs(literal)] = reason;
  places_[std::abs(literal)] = trail_.size();
  trail_.push_back(literal);
}

void Propagator::propagate(std::size_t next) {
  for (; next < trail_.size() && !conflict_; ++next) {
    const int falsified = -trail_[next];
    std::vector<ClauseId>& watchers = watchers_[slot(falsified)];
    std::size_t kept = 0;
    for (const ClauseId id : watchers) {
      if (conflict_ || keeps_watch(id, falsified)) watchers[kept++] = id;
    }
    watchers.resize(kept);
  }
}

// Moves the watch to another literal if it can. Otherwise the other watched literal must be true.
bool Propagator::keeps_watch(ClauseId id, int falsified) {
  Clause& clause = clauses_[id];
  if (clause[0] == falsified) std::swap(clause[0], clause[1]);
  if (is_true(clause[0])) return true;
  for (std::size_t index = 2; index < clause.size(); ++index) {
    if (is_true(-clause[index])) continue;
    std::swap(clause[1], clause[index]);
    watchers_[slot(clause[1])].push_back(id);
    return false;
  }
  if (is_open(clause[0])) {
    set(clause[0], id);
  } else {
    conflict_ = id;
  }
  return true;
}

}  // namespace zeck
