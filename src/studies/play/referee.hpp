// What a match needs beside the game: reading a typed move, and the value of each.
#pragma once

#include <memory>

#include "games/takeaway/heaps.hpp"
#include "studies/play/defence.hpp"
#include "zeck/play.hpp"
#include "zeck/solve.hpp"

namespace zeck::play {

// It serves any game. Every state must be one that play can reach from the start.
class Referee {
 public:
  // The arena must outlive the referee.
  Referee(const Arena& arena, State start, const Context& context);
  virtual ~Referee() = default;

  // The turn may not be legal.
  virtual BigTurn read(const State& state, std::string_view text) const;
  // See `Match::skips`.
  virtual bool skips(const State& /*state*/, const BigTurn& /*turn*/) const { return false; }

  // Gets ready to give values. Throws TooLarge.
  virtual void solve();
  virtual char winner_at_end(const State& state) { return arena_.winner_at_end(state.seat); }
  virtual Winner favourite(const State& state);
  virtual Winner favourite_after(const State& state, const BigTurn& turn);
  virtual std::vector<BigTurn> winning_turns(const State& state);
  // There must be a turn.
  virtual BigTurn best_turn(const State& state);

  // Throws BadInput, with the reason, unless the turn is legal.
  State after(State state, const BigTurn& turn) const;

 private:
  const Arena& arena_;
  State start_;
  Context context_;
  Defence defence_;
  std::optional<Oracle> oracle_;
};

// Nim has a solver of its own, for heaps of any size. Throws TooLarge past the limits of play.
std::unique_ptr<Referee> nim_referee(const nim::Heaps& heaps, const nim::Game& game,
                                     const nim::Position& start, const Context& context);

}  // namespace zeck::play
