// The results of Fibonacci nim, and numerals, as records and as prose.
#pragma once

#include <string>

#include "base/system/record.hpp"
#include "faces/report/game_records.hpp"
#include "zeck/nim.hpp"

namespace zeck {

List exact_list(const std::vector<BigInt>& numbers);
// `factor`, or for a condition `allow`.
Field rule_field(const nim::TakeRule& rule, Role role);
// "H(n) = H(n-1) + H(n-2)".
std::string recurrence_text(const nim::Recurrence& recurrence);
// The same, if the census has a recurrence of either kind.
std::optional<std::string> recurrence_text(const nim::Census& census);

Record to_record(const nim::Game& game, const nim::Position& position,
                 const nim::Solution& solution);
Record to_record(const nim::Game& game, const nim::Tally& tally);
Record to_record(const nim::Census& census);
Record to_record(const nim::Theorem& theorem);
Record to_record(const nim::Cutoff& cutoff);
Record to_record(const nim::Verification& verification);
Record to_record(const nim::Openings& openings);
// `n`, `terms` and `count`. The caller adds `game` or the rule.
Record to_record(const BigInt& n, const Numeral& numeral);

// "misère nim with factor 2"
std::string nim_title(const nim::Game& game);

// What to ask for as `SolveOptions::numeral_pieces`, for the prose to explain the answer.
inline constexpr std::size_t kPiecesInProse = 24;

std::string describe(const nim::Game& game, const nim::Position& position,
                     const nim::Solution& solution, const Naming& naming = plain_name);
std::string describe(const nim::Game& game, const nim::Tally& tally);
std::string describe(const nim::Census& census, const Naming& naming = plain_name);
std::string describe(const nim::Theorem& theorem, const Naming& naming = plain_name);
std::string describe(const nim::Verification& verification);
std::string describe(const nim::Openings& openings);
// "1000 = 987 + 13", with every digit.
std::string describe(const BigInt& n, const Numeral& numeral);

}  // namespace zeck
