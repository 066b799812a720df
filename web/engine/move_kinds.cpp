#include "engine/move_kinds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/support/text.hpp"
#include "games/multisets/named_games.hpp"
#include "games/multisets/rule_book.hpp"

namespace zeck::page {
namespace {

constexpr std::size_t kMovesListed = 10;
constexpr std::size_t kFamiliesListed = 8;
constexpr Count kLeastTotalListed = 30;

enum Kind { kCombine, kSplit, kVanish, kLastResort };

struct KindNames {
  const char* forwards;
  const char* backwards;
};
constexpr std::array<KindNames, 4> kKindNames{{{"Combine", "Undo a combine"},
                                               {"Split", "Undo a split"},
                                               {"Vanish", "Bring back"},
                                               {"Last resort", "Undo a last resort"}}};

struct MovesOfKind {
  std::optional<Move> example;
  std::vector<std::string> plain;
  std::vector<std::string> families;
};

std::string number_word(Count number) {
  constexpr std::array kWords{"one", "two", "three", "four", "five", "six"};
  return number >= 1 && number <= std::ssize(kWords) ? kWords.at(number - 1)
                                                     : std::to_string(number);
}

// "two 3s", or "one 1 and one 5"
std::string pieces_in_words(const Position& pieces) {
  if (pieces.empty()) return "nothing";
  return prose_list(texts_of(pieces.pieces(), [](const auto& piece) {
    return fmt::format("{} {}{}", number_word(piece.second), piece.first,
                       piece.second > 1 ? "s" : "");
  }));
}

std::string move_in_words(const Move& move) {
  const std::string total =
      move.keeps_total() ? fmt::format("Both sides make {}.", move.take.total())
                         : fmt::format("The total {} by {}.",
                                       move.give.total() < move.take.total() ? "falls" : "rises",
                                       std::abs(move.give.total() - move.take.total()));
  return fmt::format("In {} you swap {} for {}. {}", move.str(), pieces_in_words(move.take),
                     pieces_in_words(move.give), total);
}

std::string term_in_words(Count steps) {
  if (steps == 1) return "the next term up";
  if (steps == -1) return "the next term down";
  return fmt::format("the term {} places {}", number_word(std::abs(steps)),
                     steps > 0 ? "up" : "down");
}

// "Swap two of a term for the term two places down and the next term up". Empty unless each piece
// moves with i, and each count is fixed.
std::string family_in_words(const Pattern& pattern) {
  if (pattern.take.empty() || pattern.give.empty()) return "";
  const Count base = pattern.take.begin()->first.offset;
  std::vector<std::string> sides;
  for (const Pattern::Side* side : {&pattern.take, &pattern.give}) {
    std::vector<std::string> parts;
    for (const auto& [index, copies] : *side) {
      if (index.slope == 0 || copies.slope != 0) return "";
      const Count steps = index.offset - base;
      const std::string term =
          steps != 0 ? term_in_words(steps) : (sides.empty() ? "a term" : "that term");
      parts.push_back(copies.offset == 1 ? term : number_word(copies.offset) + " of " + term);
    }
    sides.push_back(prose_list(parts));
  }
  return fmt::format("Swap {} for {}: ", sides[0], sides[1]);
}

class KindSorter {
 public:
  explicit KindSorter(const Game& game)
      : game_(game), terms_(game.rules.terms_up_to(game.rules.horizon())) {}

  void add(const Move& move) {
    // On the empty board every move waits for the placings, which have a topic of their own.
    const bool otherwise = game_.rules.is_otherwise(move) && !game_.rules.starts_empty();
    MovesOfKind& kind = kind_of(move.give.piece_count(), otherwise);
    const Move played = game_.reversed ? move.reversed() : move;
    kind.plain.push_back(played.str() + game_.rules.teams_of(move).mark());
    if (!kind.example) kind.example = played;
  }

  void add(Pattern pattern, const std::string& sequence_name) {
    const std::optional<Move> first = pattern.at(pattern.first).among(terms_);
    if (first && pattern.first == pattern.last) return add(*first);
    Count given = 0;
    for (const auto& [index, copies] :
         pattern.at(std::min(pattern.settled_from(), pattern.last)).give)
      given += copies;
    MovesOfKind& kind = kind_of(given, std::exchange(pattern.otherwise, false));
    if (game_.reversed) std::swap(pattern.take, pattern.give);
    std::string line = family_in_words(pattern) + pattern.str(sequence_name, terms_);
    if (first) {
      const Move played = game_.reversed ? first->reversed() : *first;
      line += ", as in " + played.str();
      if (!kind.example) kind.example = played;
    }
    kind.families.push_back(line);
  }

  // The pattern is one of the plain moves that the line stands for.
  void add(const Pattern& pattern, const TermCountLine& line) {
    const std::optional<Move> move = pattern.at(pattern.first).among(terms_);
    if (!move || pattern.instance_of->second > line.first) return;
    MovesOfKind& kind = kind_of(move->give.piece_count(), pattern.otherwise);
    kind.families.push_back(fmt::format("{} for i >= {}{}, {}where a power counts the pieces",
                                        line.move, line.first, line.marks,
                                        game_.reversed ? "made backwards, " : ""));
    if (!kind.example) kind.example = game_.reversed ? move->reversed() : *move;
  }

  std::vector<Topic> topics() const {
    std::vector<Topic> topics;
    for (const auto& [kind, moves] : kinds_) {
      const KindNames& names = kKindNames.at(kind);
      Topic& topic = topics.emplace_back(Topic{game_.reversed ? names.backwards : names.forwards,
                                               moves.example ? move_in_words(*moves.example) : ""});
      if (kind == kLastResort) {
        topic.text +=
            game_.reversed
                ? " Such a move is legal only if it leaves pieces with no ordinary move forwards."
                : " Such a move is legal only when no other kind is.";
      }
      const bool has_said_all =
          moves.plain.empty() || moves.plain == std::vector{moves.example->str()};
      if (!has_said_all) topic.items.push_back(brief_list(moves.plain, kMovesListed));
      for (std::size_t index = 0; index < std::min(moves.families.size(), kFamiliesListed);
           ++index) {
        topic.items.push_back(moves.families[index]);
      }
      if (moves.families.size() > kFamiliesListed) {
        topic.items.push_back(fmt::format("and {} more", moves.families.size() - kFamiliesListed));
      }
    }
    return topics;
  }

 private:
  MovesOfKind& kind_of(Count pieces_given, bool otherwise) {
    if (otherwise) return kinds_[kLastResort];
    return kinds_[pieces_given == 0 ? kVanish : (pieces_given == 1 ? kCombine : kSplit)];
  }

  const Game& game_;
  std::vector<Count> terms_;
  std::map<Kind, MovesOfKind> kinds_;
};

std::vector<Topic> stated_moves(const Game& game, Count total) {
  KindSorter sorter(game);
  const RuleBook book = book_of(game.rules);
  if (book.recurrence.empty()) {
    for (const Pattern& pattern : book.patterns) {
      const TermCountLine* line = book.term_line_of(pattern);
      line != nullptr ? sorter.add(pattern, *line) : sorter.add(pattern, book.sequence.name);
    }
    return sorter.topics();
  }
  const Count listed = std::min(std::max(total, kLeastTotalListed), game.rules.horizon());
  for (const Move& move : game.rules.moves_up_to(listed)) sorter.add(move);
  std::vector<Topic> topics = sorter.topics();
  topics.push_back(
      {"", fmt::format("These are the moves that take up to {} in all.", with_commas(listed))});
  return topics;
}

std::vector<Topic> bergman_moves() {
  return {{"Combine",
           "Swap two neighbours for the next piece up: b(k)+b(k+1) -> b(k+2). Both sides are worth "
           "the same, as 1 + φ = φ²."},
          {"Split",
           "Swap two alike for the piece two places down and the next piece up: "
           "b(k)+b(k) -> b(k−2)+b(k+1)."}};
}

Topic placing(const Rules& rules) {
  return {"Place",
          fmt::format("Each turn places a piece of 1 or of {}, without passing a total of n. The "
                      "other moves begin once all of n is placed.",
                      rules.table().terms.back())};
}

Topic changing_places() {
  return {"Change places",
          "Two neighbours may change places if the left one is larger, as in 2+1->1+2. That too "
          "is a turn."};
}

}  // namespace

std::vector<Topic> move_kinds(const Game& game, Count total) {
  if (game.rules.is_bergman()) return bergman_moves();
  std::vector<Topic> topics = stated_moves(game, total);
  if (game.rules.starts_empty()) topics.insert(topics.begin(), placing(game.rules));
  if (game.ordered) topics.push_back(changing_places());
  return topics;
}

}  // namespace zeck::page
