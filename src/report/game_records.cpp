#include "report/game_records.hpp"

namespace zeck {

Record game_fields(const Game& game) {
  return {{"game", game.rules.name()},
          {"variant", game.variant_name()},
          {"misere", game.misere},
          {"seats", game.seats.str()}};
}

List move_list(const std::vector<Move>& moves) {
  List list;
  list.reserve(moves.size());
  for (const Move& move : moves) list.emplace_back(move.str());
  return list;
}

std::string seat_name(const Seats& seats, int seat) {
  const char team = seats.team_at(seat);
  if (seats.str().find(team) == seats.str().rfind(team)) return {team};
  return "seat " + std::to_string(seat + 1) + " (" + team + ")";
}

}  // namespace zeck
