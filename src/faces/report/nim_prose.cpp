#include <fmt/format.h>

#include "base/numerals/magnitude.hpp"
#include "base/support/errors.hpp"
#include "base/support/text.hpp"
#include "faces/report/nim_records.hpp"
#include "faces/report/table.hpp"

namespace zeck {
namespace {

std::vector<std::string> written(const std::vector<std::uint32_t>& values) {
  return texts_of(values, [](std::uint32_t value) { return std::to_string(value); });
}

std::string sum_of_pieces(const Numeral& numeral, std::string (*write)(const BigInt&)) {
  std::vector<std::string> parts = texts_of(numeral.pieces, write);
  if (numeral.count > parts.size()) {
    parts.insert(parts.begin(), "(" + counted(numeral.count - parts.size(), "larger piece") + ")");
  }
  return parts.empty() ? "0" : join(parts, " + ");
}

std::string nim_game_name(const nim::Game& game) {
  return game.rule().name() + (game.misere ? ", misère" : "");
}

// "At factor 2" or "Under the rule k != t".
std::string under(const nim::Game& game) {
  return (game.rule().is_condition() ? "Under the " : "At ") + nim_game_name(game);
}

std::string capitalised(const std::string& text) {
  return upper_case(text.substr(0, 1)) + text.substr(1);
}

const char* source_of(nim::Method method) {
  return method == nim::Method::kRules ? "the rules alone" : "Schwenk's theorem";
}

std::string nim_position_name(const nim::Position& position) {
  const nim::Heap& first = position.heaps.front();
  const std::string after = first.last ? " after a take of " + abridged(*first.last) : "";
  if (position.heaps.size() == 1) {
    if (first.last) return "Heap " + abridged(first.size) + after;
    return "Heap " + abridged(first.size) +
           (first.is_opening() ? ", opening" : " with cap " + abridged(first.cap));
  }
  const std::string heaps = prose_list(texts_of(position.heaps, [&](const nim::Heap& heap) {
    return position.shared_cap ? abridged(heap.size) : heap.str();
  }));
  if (!position.shared_cap) return "Heaps " + heaps;
  return "Heaps " + heaps +
         (first.last ? " together" + after : " sharing cap " + abridged(first.cap));
}

std::string nim_verdict(const nim::Position& position, const nim::Solution& solution,
                        const Naming& naming) {
  if (!solution.mover_wins) return "the mover loses.";
  if (solution.winning_moves.empty()) return "the mover has won, as no move is left.";
  std::vector<std::string> moves = texts_of(solution.winning_moves, [&](const nim::Move& move) {
    const bool alone = position.heaps.size() == 1;
    return decimal(move.take) + (alone ? "" : fmt::format(" from heap {}", move.heap + 1));
  });
  if (solution.more_moves)
    moves.push_back("others (raise " + naming(remedy::raise("limit")) + " to see them)");
  return "the mover wins by taking " + prose_list(moves, "or") + ".";
}

std::string numeral_reason(const nim::Game& game, const nim::Heap& heap, const Numeral& numeral,
                           const nim::Solution& solution) {
  if (numeral.count == 0)
    return heap.size == 0 ? "No counter is left." : "Only the last counter is left.";
  const std::string sum = fmt::format("{}{} = {}", abridged(heap.size), game.misere ? " - 1" : "",
                                      sum_of_pieces(numeral, abridged));
  const char* why = solution.mover_wins ? "is the least winning take"
                    : heap.is_opening() ? "is the whole heap, which an opening may not take"
                                        : "is more than the cap";
  return fmt::format(
      "{}, greedily in the losing heaps.\nThe smallest piece {} (Schwenk's theorem).", sum, why);
}

std::string profile_prose(const nim::GrundyProfile& profile) {
  const auto steps = texts_of(profile.steps, [](const nim::GrundyStep& step) {
    return fmt::format("{} from cap {}", step.value, step.cap);
  });
  return fmt::format(
      "By cap, the heap's value is {}.\nAfter a move it can have {}, with the {} {}.",
      prose_list(steps), counted(profile.caps_after_move, "cap"),
      profile.values_after_move.size() == 1 ? "value" : "values",
      prose_list(written(profile.values_after_move)));
}

// For a census that has no lag.
std::string lagless_prose(const nim::Census& census, const Naming& naming) {
  const std::string last = abridged(census.losing_heaps.back());
  if (census.ends == true)
    return "The list ends: the rules prove that no opening above " + last + " loses.";
  if (census.seen) {
    return fmt::format("{} from term {} to term {}. This is only seen, and is not proved.",
                       *recurrence_text(census), with_commas(census.seen->from),
                       with_commas(census.losing_heaps.size()));
  }
  if (census.rule.factor()) {
    return "No recurrence shows in so few terms; try a greater " + naming(remedy::raise("to")) +
           ".";
  }
  const bool seems_to_end =
      !census.rule.has_theory() && 10 * census.losing_heaps.back() <= census.to;
  return seems_to_end ? "The list may end at " + last + ", but that is not proved."
                      : "No recurrence shows in these terms.";
}

std::string recurrence_prose(const nim::Census& census, const Naming& naming) {
  const nim::Recurrence& recurrence = *census.recurrence;
  const std::string law =
      fmt::format("{} from term {}", *recurrence_text(census), with_commas(recurrence.from));
  if (recurrence.proved) {
    return fmt::format("{} on, proved by the first {}.\nThe growth rate is {:.10g}.", law,
                       counted(recurrence.terms_checked, "term"), recurrence.growth());
  }
  if (!census.rule.factor()) {
    return fmt::format("{} to term {}. This is only seen, and is not proved.", law,
                       with_commas(recurrence.terms_checked));
  }
  const bool by_rules = census.method == nim::Method::kRules;
  const std::string setting =
      naming(by_rules ? remedy::set("method", "theory") : remedy::raise("proof_terms"));
  const std::string advice =
      by_rules ? "; " + setting + " settles it" : "; try a greater " + setting;
  return fmt::format(
      "{} to term {}. This is not proved, and the final lag may be greater{}.\n"
      "This lag gives the growth rate {:.10g}.",
      law, with_commas(recurrence.terms_checked), setting.empty() ? "" : advice,
      recurrence.growth());
}

}  // namespace

std::string nim_title(const nim::Game& game) {
  return fmt::format("{}nim with {}", game.misere ? "misère " : "", game.rule().name());
}

std::string describe(const nim::Game& game, const nim::Position& position,
                     const nim::Solution& solution, const Naming& naming) {
  std::vector<std::string> lines = {fmt::format("{}, {}: {}", nim_position_name(position),
                                                nim_game_name(game),
                                                nim_verdict(position, solution, naming))};
  if (solution.numeral) {
    lines.push_back(numeral_reason(game, position.heaps.front(), *solution.numeral, solution));
  } else {
    lines.emplace_back(solution.method == nim::Method::kRules ? "Found from the rules alone."
                                                              : "Found by Schwenk's theorem.");
  }
  if (solution.grundy) {
    const bool is_sum = solution.heap_values.size() > 1;
    lines.push_back(fmt::format("The Grundy value is {}{}.",
                                is_sum ? join(written(solution.heap_values), " xor ") + " = " : "",
                                *solution.grundy));
  }
  if (solution.profile) lines.push_back(profile_prose(*solution.profile));
  return join(lines, "\n");
}

std::string describe(const nim::Game& game, const nim::Tally& tally) {
  return fmt::format("{}, the mover wins {} of these {}, and loses {}.\nCounted by {}.",
                     under(game), decimal(tally.won), tally.range ? "heaps" : "positions",
                     decimal(tally.lost), source_of(tally.method));
}

std::string recurrence_text(const nim::Recurrence& recurrence) {
  return fmt::format("H(n) = H(n-1) + H(n-{})", recurrence.lag);
}

std::optional<std::string> recurrence_text(const nim::Census& census) {
  if (census.recurrence) return recurrence_text(*census.recurrence);
  if (!census.seen) return std::nullopt;
  std::string sum;
  std::size_t back = 0;
  for (const std::int64_t times : census.seen->coefficients) {
    ++back;
    if (times == 0) continue;
    sum += times < 0 ? " - " : (sum.empty() ? " " : " + ");
    sum += (std::abs(times) == 1 ? "" : fmt::format("{}*", std::abs(times))) +
           fmt::format("H(n-{})", back);
  }
  return "H(n) =" + sum;
}

std::string describe(const nim::Census& census, const Naming& naming) {
  std::vector<std::string> lines = {
      fmt::format("{} has {} up to {}, by {}:", capitalised(census.rule.name()),
                  counted(census.losing_heaps.size(), "losing heap"), abridged(census.to),
                  source_of(census.method)),
      join(texts_of(census.losing_heaps, decimal), " "),
      census.recurrence ? recurrence_prose(census, naming) : lagless_prose(census, naming)};
  if (census.least_gap) {
    lines.push_back(fmt::format("The pieces of a numeral are at least {} apart{}.",
                                counted(*census.least_gap, "place"),
                                census.rule.factor() ? "" : ", up to there"));
  }
  if (census.next_cutoff) {
    lines.push_back(
        fmt::format("The losing heaps next change at factor {}.", census.next_cutoff->str()));
  }
  return join(lines, "\n");
}

std::string describe(const nim::Theorem& theorem, const Naming& naming) {
  const std::optional<nim::Recurrence>& law = theorem.recurrence;
  std::string later =
      "H(n+1) = H(n) + H(m), where m is least such that a take of H(n) may follow one of H(m).\n";
  if (law) {
    later = fmt::format("{} for every n ≥ {}.", recurrence_text(*law), with_commas(law->from));
  } else if (theorem.rule.factor()) {
    later += fmt::format("The lag is not settled; try a greater {}.",
                         naming(remedy::raise("proof_terms")));
  } else {
    later += "No recurrence with a fixed lag is proved.";
  }
  return fmt::format(
      "{}, the opener loses exactly at the heaps H(1), H(2), ..., which begin\n{}\n{}\n"
      "To win, write the heap greedily in these, and take the smallest piece. If you may not, you "
      "lose.\n"
      "Proved for every heap by Schwenk's theorem{}.",
      under({.allow = theorem.rule}), join(texts_of(theorem.losing_heaps, decimal), " "), later,
      law ? ", and the recurrence by its first " + counted(law->terms_checked, "term") : "");
}

std::string describe(const nim::Verification& verification) {
  const auto& first = verification.first_disagreement;
  const std::string verdict = first
                                  ? fmt::format("DISAGREE, first at {}, on {} of the", first->str(),
                                                with_commas(verification.disagreements))
                                  : "agree on all";
  return fmt::format(
      "{}, the rules and the theory {} {} with cap <= heap <= {}.\n"
      "Pairs that can arise from those heaps' openings: {}. Advised takes replayed: {}.\n"
      "Openings from heap 2 that lose: {}; that win: {}.",
      under(verification.game), verdict, counted(verification.pairs, "pair"),
      with_commas(verification.to), with_commas(verification.reachable_pairs),
      with_commas(verification.takes_replayed), with_commas(verification.losing_openings),
      with_commas(verification.to - 1 - verification.losing_openings));
}

std::string describe(const nim::Openings& openings) {
  std::string summary =
      fmt::format("{}, the opener wins {} of the heaps from 2 to {}, and loses {}.",
                  under({.allow = openings.rule}), with_commas(openings.winning_heaps),
                  with_commas(openings.to), with_commas(openings.losing_heaps));
  if (!openings.mean_take) return summary;
  std::vector<Record> rows;
  rows.reserve(openings.rules.size());
  for (const nim::OpeningRule& rule : openings.rules) {
    rows.push_back(
        {{"rule", rule.description}, {"wins", rule.wins}, {"first_fails_at", rule.first_failure}});
  }
  const nim::HeapTake share = *openings.largest_share;
  return fmt::format(
      "{}\n\n{}\n\nThe least winning take has mean {} = {:.4f}.\n"
      "It is at most {}, first at heap {}, and at most {} of the heap, first at heap {}.\n"
      "Heaps with several winning openings: {}.",
      summary, aligned_text(rows), openings.mean_take->str(),
      openings.mean_take->convert_to<double>(), openings.largest_take->take,
      openings.largest_take->heap, Fraction(BigInt(share.take), BigInt(share.heap)).str(),
      share.heap, with_commas(openings.heaps_with_several_takes));
}

std::string describe(const BigInt& n, const Numeral& numeral) {
  return decimal(n) + " = " + sum_of_pieces(numeral, decimal);
}

}  // namespace zeck
