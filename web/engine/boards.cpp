#include "engine/boards.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/support/text.hpp"
#include "engine/lesson.hpp"
#include "faces/report/game_records.hpp"
#include "faces/report/nim_records.hpp"
#include "faces/report/play_prose.hpp"
#include "games/multisets/board.hpp"
#include "games/takeaway/position.hpp"

namespace zeck::page {
namespace {

// More than the counters that the page draws of a heap.
constexpr std::size_t kFirstAmountsListed = 500;
constexpr std::size_t kLaterWinsListed = 14;
constexpr std::size_t kSpansNamed = 4;
constexpr std::size_t kNumeralPiecesShown = 12;

// How often a move can be made: the first legal amounts, and with hints some later ones that win.
Record amounts_record(play::Match& match, const Choice& choice, bool hints) {
  List amounts;
  const auto add = [&](const BigTurn& turn) {
    amounts.emplace_back(Record{{"amount", exact(turn.times)},
                                {"value", hints ? Value(value_name(match.value(turn))) : Value()}});
  };
  BigTurn next{choice.move};
  for (; next.times <= choice.most && amounts.size() < kFirstAmountsListed; ++next.times) {
    if (!match.skips(next)) add(next);
  }
  if (hints && next.times <= choice.most) {
    for (const BigTurn& turn : match.winning_moves()) {
      const bool has_room = amounts.size() < kFirstAmountsListed + kLaterWinsListed;
      if (turn.move == choice.move && turn.times >= next.times && has_room) add(turn);
    }
  }
  return {{"most", exact(choice.most)}, {"amounts", amounts}};
}

// No piece outgrows the total, and play seldom goes further below b(0) than that is above.
std::vector<Count> bergman_rods(const Position& start, const Position& now) {
  const double golden_ratio = (1 + std::sqrt(5)) / 2;
  const auto highest = static_cast<Count>(std::log(start.total()) / std::log(golden_ratio));
  const Count lowest = std::min(-highest - 1, now.pieces().begin()->first);
  std::vector<Count> powers(highest - lowest + 1);
  std::iota(powers.begin(), powers.end(), lowest);
  return powers;
}

// The slots in which pieces are drawn: a rod for each term, or in the ordered game each place.
class Rack {
 public:
  explicit Rack(PageMatch& current)
      : arena_(*pieces_of(current.match().arena())),
        position_(arena_.position_of(current.match().position())) {
    const Rules& rules = arena_.game().rules;
    if (const Board* board = board_of(arena_)) {
      terms_ = board->terms();
    } else if (is_row()) {
      for (const auto& [term, copies] : position_.runs()) terms_.insert(terms_.end(), copies, term);
    } else if (rules.is_bergman()) {
      terms_ = bergman_rods(std::get<Position>(current.start()), position_);
    } else {
      terms_ = rules.terms_up_to(std::get<Position>(current.start()).total());
    }
  }

  Record record() const {
    return {{"is_row", is_row()},
            {"terms", list_of(terms_)},
            {"counts", counts_of(position_, 1)},
            {"caption", caption()}};
  }

  Record swap_record(const BigTurn& turn) const {
    const Move move = arena_.move_of(turn.narrowed());
    return {{"take", counts_of(move.take, move.place)}, {"give", counts_of(move.give, move.place)}};
  }

 private:
  bool is_row() const { return arena_.game().ordered; }

  // By slot. In a row the pieces start at this place, counting from 1.
  List counts_of(const Position& pieces, Count place) const {
    if (!is_row()) return list_of(terms_, [&](Count term) { return pieces.count(term); });
    Counts counts(place - 1);
    counts.insert(counts.end(), pieces.piece_count(), 1);
    return list_of(counts);
  }

  std::string caption() const {
    const Rules& rules = arena_.game().rules;
    if (rules.is_bergman()) return "The rod marked k holds the pieces b(k).";
    if (!rules.starts_empty()) return "";
    if (position_.to_place() == 0) return "All has been placed.";
    return fmt::format("Still to place: {}.", with_commas(position_.to_place()));
  }

  const PieceArena& arena_;
  Position position_;
  std::vector<Count> terms_;
};

// In misère the last counter stands apart, and the rest play as a heap of their own.
Record heap_numeral(const nim::Game& game, const nim::Heap& heap, const Context& context) {
  const BigInt written = game.misere && heap.size > 0 ? heap.size - 1 : heap.size;
  const Numeral numeral = nim::numeral(game.rule(), written, kNumeralPiecesShown, context);
  return {{"pieces", exact_list(numeral.pieces)},
          {"left_out", numeral.count - numeral.pieces.size()}};
}

}  // namespace

Record pieces_record(PageMatch& current, bool hints) {
  play::Match& match = current.match();
  const Rack rack(current);
  const auto choice_record = [&](const Choice& choice) {
    Record record = amounts_record(match, choice, hints);
    append(record, rack.swap_record({choice.move}));
    record.push_back({"name", match.name({choice.move})});
    return record;
  };
  Value last;
  if (const std::size_t made = match.moves_made(); made > 0) {
    last = rack.swap_record(match.history()[made - 1].move);
  }
  Record record = rack.record();
  append(record, {{"choices", list_of(match.choices(), choice_record)}, {"last", last}});
  return record;
}

Record heaps_record(PageMatch& current, const Request& request, bool hints) {
  play::Match& match = current.match();
  const nim::Game game = request.nim_game();
  const nim::TakeRule rule = game.rule();
  const bool has_numeral =
      is_won_by_numeral(game, std::get<nim::Position>(current.start()), request.context);
  const std::vector<nim::Heap> heaps = match.heaps()->heaps;
  std::vector<BigInt> most(heaps.size());
  for (const Choice& choice : match.choices()) most[choice.move] = choice.most;
  List records;
  for (std::size_t index = 0; index < heaps.size(); ++index) {
    const nim::Heap& heap = heaps[index];
    Record record = amounts_record(match, {index, most[index]}, hints);
    if (nim::remembers(rule, heap))
      record.push_back({"range", nim::spans_text(nim::legal_takes(rule, heap), kSpansNamed)});
    if (has_numeral) record.push_back({"numeral", heap_numeral(game, heap, request.context)});
    record.push_back({"size", exact(heap.size)});
    records.emplace_back(record);
  }
  return {{"heaps", records}};
}

}  // namespace zeck::page
