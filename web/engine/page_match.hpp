// The match that a request describes. A request says everything, so that the worker can be
// stopped at any time; the solved game is merely kept from one request to the next.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/request.hpp"
#include "zeck/check.hpp"
#include "zeck/play.hpp"

namespace zeck::page {

class PageMatch {
 public:
  using Start = std::variant<Position, nim::Position>;

  // With the request's players, and its moves up to the first that is not legal.
  static PageMatch& of(const Request& request);

  play::Match& match() { return match_; }
  const std::optional<Game>& game() const { return game_; }  // absent in nim
  const Start& start() const { return start_; }
  // Of the strategy that the computer can follow, if the request has one.
  const std::optional<Certificate>& certificate() const { return certificate_; }
  // The rules in words.
  const Record& lesson() const { return lesson_; }
  // Why some of the request's moves were left out, if any were.
  const std::optional<std::string>& complaint() const { return complaint_; }
  // The history as a link holds it: what a person would type, parted by dots.
  std::string written_moves() const;

  // Throws TooLarge unless the page can give values.
  void require_values();
  void make(const BigTurn& move);

 private:
  explicit PageMatch(const Request& request);

  play::Match new_match(const Request& request) const;
  std::vector<std::string> player_names(const Request& request) const;
  void require_perfect_play(const std::vector<std::string>& players);
  void seat_players(const Request& request);
  void replay(const Request& request);
  std::string written(const BigTurn& move) const;

  std::string setup_;
  Context context_;
  std::optional<Certificate> certificate_;
  std::optional<Game> game_;
  Start start_;
  play::Match match_;
  Record lesson_;
  bool has_values_ = false;
  std::optional<TooLarge> refusal_;  // kept, as finding it out again could take long
  std::vector<std::string> moves_;
  std::optional<std::string> complaint_;
};

}  // namespace zeck::page
