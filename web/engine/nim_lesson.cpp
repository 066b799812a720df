// How nim is played, and how a lone heap is won.
#include <fmt/format.h>

#include <algorithm>

#include "base/numerals/magnitude.hpp"
#include "base/support/text.hpp"
#include "engine/lesson.hpp"
#include "games/takeaway/position.hpp"

namespace zeck::page {
namespace {

constexpr std::size_t kLosingHeapsNamed = 8;
constexpr int kLargestHeapNamed = 200;
constexpr std::size_t kPiecesInExample = 8;
constexpr std::size_t kSpansInExample = 4;

bool is_fibonacci_nim(const nim::TakeRule& rule) { return rule.factor() == Factor(); }

// "1 to 6", or "no take"
std::string takes_in_words(const nim::TakeRule& rule, const nim::Heap& heap) {
  if (!nim::remembers(rule, heap)) {
    if (heap.max_take() <= 1) return heap.max_take() == 1 ? "1" : "no take";
    return "1 to " + abridged(heap.max_take());
  }
  const std::vector<nim::Span> spans = nim::legal_takes(rule, heap);
  return spans.empty() ? "no take" : nim::spans_text(spans, kSpansInExample);
}

std::string first_take(const nim::TakeRule& rule, const nim::Position& start) {
  const std::vector<nim::Heap>& heaps = start.heaps;
  const bool is_lone = heaps.size() == 1;
  if (!start.shared_cap &&
      std::all_of(heaps.begin(), heaps.end(), std::mem_fn(&nim::Heap::is_opening))) {
    return is_lone ? "The first take is any number of counters but all of them."
                   : "Take from one heap at a time. The first take from each heap must leave a "
                     "counter.";
  }
  const auto takes =
      texts_of(heaps, [&](const nim::Heap& heap) { return takes_in_words(rule, heap); });
  return is_lone ? fmt::format("At first the heap allows {}.", takes[0])
                 : fmt::format("Take from one heap at a time. At first the heaps allow: {}.",
                               join(takes, "; "));
}

std::vector<Topic> taking(const nim::TakeRule& rule, const nim::Position& start) {
  const std::string first = first_take(rule, start);
  const char* which = start.shared_cap ? ", whichever heap that was from" : " from the same heap";
  if (start.heaps.size() == 1) which = "";
  if (const std::optional<Factor>& factor = rule.factor()) {
    return {{"A move",
             fmt::format("{} After that, take from 1 up to {} the last take{}. So a take of 3 "
                         "allows up to {}.",
                         first, is_fibonacci_nim(rule) ? "twice" : factor->str() + " times", which,
                         abridged(factor->cap_after(3)))}};
  }
  const Topic stated{
      .heading = "A move",
      .text = fmt::format("{} After that, with t the last take{}, you may take k counters if",
                          first, which),
      .formula = rule.str()};
  try {
    const nim::Heap example = nim::with_caps(rule, {{nim::Heap::after(20, 3)}}).heaps.front();
    return {stated,
            {"", fmt::format("So after a take of 3, a heap of 20 allows {}.",
                             takes_in_words(rule, example))}};
  } catch (const Error&) {
    return {stated};  // the condition may have no meaning there, and play may never come to it
  }
}

std::string losing_heaps(const nim::TakeRule& rule, const Context& context) {
  nim::Solver solver(nim::Game::of(rule), context);
  std::vector<int> heaps;
  for (int heap = 1; heap <= kLargestHeapNamed && heaps.size() < kLosingHeapsNamed; ++heap) {
    if (solver.numeral(heap, 1).count == 1) heaps.push_back(heap);
  }
  return fmt::format("{} {}, …",
                     is_fibonacci_nim(rule) ? "the Fibonacci numbers" : "this game's losing heaps",
                     fmt::join(heaps, ", "));
}

std::string worked_start(const nim::Game& game, const nim::Heap& heap, const BigInt& written,
                         const Context& context) {
  const Numeral numeral = nim::numeral(game.rule(), written, kPiecesInExample, context);
  const std::string pieces = (numeral.count > numeral.pieces.size() ? "… + " : "") +
                             join(texts_of(numeral.pieces, abridged), " + ");
  const BigInt& smallest = numeral.pieces.back();
  return fmt::format(
      "At the start {}, so {}.",
      numeral.count == 1 ? pieces + " is a single piece" : abridged(written) + " = " + pieces,
      smallest <= heap.max_take()
          ? fmt::format("taking {} wins", abridged(smallest))
          : fmt::format("the take of {} is needed, and is not allowed", abridged(smallest)));
}

Topic how_to_win(const nim::Game& game, const nim::Position& start, const Context& context) {
  if (start.heaps.size() > 1) {
    return {"How to win",
            "The numeral that wins a lone heap is no guide to several. Here the computer and the "
            "hints search the game."};
  }
  if (!game.rule().has_theory()) {
    return {"How to win",
            "Schwenk's theorem wins by a numeral if the rule is plainly a cap that never falls, "
            "and is at least the last take. This rule is not, so the computer and the hints "
            "search the game."};
  }
  if (!is_won_by_numeral(game, start, context)) {
    return {"How to win", "By the heap's numeral, but that is too long to work out here."};
  }
  Topic topic{
      "How to win",
      game.misere
          ? "Set one counter aside for your opponent, and play to take the last of the rest."
          : "",
      {fmt::format("Write {} as a sum of {}, each time using the largest that fits. That is its "
                   "numeral, and each tray holds one piece of it.",
                   game.misere ? "the rest" : "the heap", losing_heaps(game.rule(), context)),
       "Take the smallest piece. The next is then too large for your opponent to take whole, and "
       "after any reply you can take the smallest piece again.",
       "If the smallest piece is more than you may take, every move loses to best play. That is "
       "Schwenk's theorem."}};
  const nim::Heap& heap = start.heaps.front();
  const BigInt written = heap.size - (game.misere ? 1 : 0);
  if (written > 0) topic.items.push_back(worked_start(game, heap, written, context));
  return topic;
}

}  // namespace

Record nim_lesson(const nim::Game& game, const nim::Position& start, const Context& context) {
  const nim::TakeRule rule = game.rule();
  std::vector<Topic> topics = taking(rule, start);
  topics.push_back(
      {"The end",
       fmt::format("Play stops when nothing can be taken. Whoever made the last take {}.",
                   game.misere ? "loses" : "wins")});
  topics.push_back(how_to_win(game, start, context));
  return lesson_record(is_fibonacci_nim(rule) ? "Fibonacci nim" : "Nim with " + rule.name(),
                       game.misere, topics);
}

bool is_won_by_numeral(const nim::Game& game, const nim::Position& start, const Context& context) {
  if (start.heaps.size() > 1 || !game.rule().has_theory()) return false;
  try {
    nim::Solver(game, context).check(start);
  } catch (const TooLarge&) {
    return false;
  }
  return true;
}

// Under a cap any take allows one more, so a heap that is stuck has never been touched.
std::string why_no_take(const nim::Position& position) {
  const auto stuck = std::find_if(position.heaps.begin(), position.heaps.end(),
                                  [](const nim::Heap& heap) { return heap.size > 0; });
  if (stuck == position.heaps.end()) return "No counters are left.";
  const auto is_barred = [](const nim::Heap& heap) { return heap.size > 0 && heap.last; };
  if (std::any_of(stuck, position.heaps.end(), is_barred))
    return "The rule allows no take of the counters that are left.";
  const bool are_single = std::all_of(stuck, position.heaps.end(),
                                      [](const nim::Heap& heap) { return heap.size <= 1; });
  return are_single && !position.shared_cap
             ? "A heap of 1 cannot be taken, as the first take from a heap must leave a counter."
             : "The counters that are left cannot be taken, as their cap is 0.";
}

}  // namespace zeck::page
