// A game in progress, of any kind: its moves and their values, its history, and the computer.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "zeck/context.hpp"
#include "zeck/game.hpp"
#include "zeck/nim.hpp"
#include "zeck/strategy.hpp"

namespace zeck::play {

inline constexpr std::size_t kMaxMatchMoves = 100'000;
inline constexpr unsigned kMaxHeapDigits = 1000;
inline constexpr std::size_t kMaxHeaps = 100;
/// A lost computer finds its longest defence once play can reach no more positions than this.
inline constexpr std::size_t kMaxDefencePositions = 50'000;

/// `kStrategy` follows `Options::lineup`, in a Zeckendorf game.
enum class Player { kPerson, kPerfect, kRandom, kStrategy };

/// Reads `person`, `perfect` or `random`.
Player parse_player(std::string_view text);
std::string player_name(Player player);

/// What a move leaves for the team that makes it, from best to worst.
enum class Value {
  kWins,   ///< The team can force a win.
  kOpen,   ///< No team can, which takes three teams.
  kLoses,  ///< Another team can.
};

/// A move that was made.
struct Step {
  int seat = 0;
  BigTurn move;
};

/// A move that changed who can force a win.
struct Mistake {
  std::size_t step = 0;  ///< Its place in the history, from 0.
  Winner before;
  Winner after;
  /// A move that would have kept things as they were. Three teams may leave a player none.
  std::optional<BigTurn> better;
};

struct Review {
  Winner at_start;
  /// In order. Once the game is over, the last of them is the move that lost it.
  std::vector<Mistake> mistakes;
};

struct Options {
  std::vector<Player> players;  ///< By seat. People take the seats that it does not reach.
  std::uint64_t seed = 1;       ///< For the random players.
  Lineup lineup;                ///< How each team plays at its seats of `kStrategy`.
};

/// The game is solved when a value is first needed, or at once if a player is perfect. So people
/// and other players can play a game too large to solve: only the values then throw `TooLarge`.
/// A call that throws leaves the match as it was. For one thread.
class Match {
 public:
  Match(const Game& game, const Position& start, int seat, const Options& options = {},
        const Context& context = {});
  Match(std::shared_ptr<const Arena> arena, const State& start, const Options& options = {},
        const Context& context = {});
  /// The seats of nim are AB. A move is a heap, and a take of k makes it k times.
  Match(const nim::Game& game, const nim::Position& start, const Options& options = {},
        const Context& context = {});
  Match(Match&& other) noexcept;
  Match& operator=(Match&& other) noexcept;
  ~Match();

  const Arena& arena() const;
  const Seats& seats() const { return arena().seats(); }
  Player player(int seat) const;
  void set_player(int seat, Player player);
  void set_seed(std::uint64_t seed);
  /// What the seat follows if its player is `kStrategy`.
  const Strategy& strategy(int seat) const;

  const Counts& position() const;
  /// The same position, in nim.
  std::optional<nim::Position> heaps() const;
  /// The seat to move.
  int seat() const;
  /// The legal moves, in order. There are none once the game is over.
  std::vector<Choice> choices() const;
  /// Whether the rule of a game of nim forbids this take, though it lies within its choice.
  bool skips(const BigTurn& move) const;
  bool is_over() const { return choices().empty(); }
  /// The team that has won, once the game is over.
  Winner winner();

  /// `2+2->1+3`; in nim `13`, or with several heaps `13 from heap 2`.
  std::string name(const BigTurn& move) const { return arena().turn_text(move); }
  /// Reads a name. In a Zeckendorf game it also reads the pieces taken, `2+2`, or the number of a
  /// choice, from 1: `3`, or `3x5` to make it five times at once. Throws `BadInput`, with the
  /// reason, unless the move is legal.
  BigTurn read(std::string_view text) const;

  /// The team that can force a win from here.
  Winner favourite();
  Value value(const BigTurn& move);
  /// Every move whose value is `kWins`, in order.
  std::vector<BigTurn> winning_moves();
  /// What the perfect player would do: win if it can, and otherwise play on as long as it can.
  BigTurn best_move();
  /// The choice of the computer in the seat to move. It depends only on the seed and the history.
  BigTurn computer_move();

  /// Throws `BadInput` unless the move is legal. What was undone is forgotten, unless this is the
  /// next move of it.
  void make(const BigTurn& move);
  /// Every move, with those that were undone and can be redone.
  const std::vector<Step>& history() const;
  /// How many moves of the history stand.
  std::size_t moves_made() const;
  void go_to(std::size_t moves_made);
  void forget_undone();
  /// Back, or forwards, to a person's turn; by one move if nobody is a person. False if there is
  /// nowhere to go.
  bool undo();
  bool redo();

  /// Of the moves that stand.
  Review review();

 private:
  struct Table;
  std::unique_ptr<Table> table_;
};

}  // namespace zeck::play
