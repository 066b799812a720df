#include "zeck/game.hpp"

#include "game/board.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace zeck {

void Game::add_variant(std::string_view name) {
  for (const std::string& word : split(replace_all(lower_case(name), ",", "+"), "+")) {
    if (word == "reversed") {
      reversed = true;
    } else if (word == "accelerated") {
      accelerated = true;
    } else if (word == "misere" || word == "misère") {
      misere = true;
    } else if (word != "normal" && !word.empty()) {
      fail("unknown variant {}{}\nThe variants are normal, reversed, accelerated and misere.",
           quote(word), suggestion(word, {"normal", "reversed", "accelerated", "misere"}));
    }
  }
}

std::string Game::variant_name() const {
  if (reversed) return accelerated ? "reversed+accelerated" : "reversed";
  return accelerated ? "accelerated" : "normal";
}

std::string Game::description() const {
  std::vector<std::string> notes;
  if (reversed) notes.emplace_back("reversed");
  if (accelerated) notes.emplace_back("accelerated");
  if (misere) notes.emplace_back("misère");
  if (seats != Seats()) notes.push_back("seats " + seats.str());
  return notes.empty() ? rules.name() : fmt::format("{} ({})", rules.name(), join(notes, ", "));
}

void Game::validate() const {
  if (misere && seats.team_letters().size() != 2) {
    fail("misère needs exactly two teams, and the seats {} have {}", seats.str(),
         seats.team_letters().size());
  }
}

char Game::winner_at_end(int seat) const {
  const char moved_last = seats.team_at(seats.previous(seat));
  return misere ? seats.team_at(static_cast<int>(seats.str().find_first_not_of(moved_last)))
                : moved_last;
}

std::vector<Move> Game::legal_moves(const Position& position) const {
  constexpr std::size_t kMostListed = 100'000;  // an accelerated game can have billions
  const Board board(*this, position);
  std::vector<Move> moves;
  board.for_each_turn(board.counts_of(position), [&](Turn turn, const Counts&) {
    if (moves.size() == kMostListed) {
      fail<TooLarge>("the position has more than {} moves, too many to list",
                     with_commas(kMostListed));
    }
    moves.push_back(board.move_of(turn));
  });
  return moves;
}

}  // namespace zeck
