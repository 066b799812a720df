// What every picture shares: its colours, and how it writes text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "zeck/game.hpp"

namespace zeck::picture {

// Colours that stand side by side differ in lightness, so that they survive a grey print.
inline constexpr std::string_view kInk = "#1c2430";
inline constexpr std::string_view kMuted = "#5d6877";
inline constexpr std::string_view kGrey = "#a3adba";
inline constexpr std::string_view kFaint = "#e6e9ee";
inline constexpr std::string_view kPaper = "#ffffff";
inline constexpr std::string_view kNavy = "#1d4577";
inline constexpr std::string_view kSky = "#a9c7e8";
inline constexpr std::string_view kCream = "#fcefd2";
inline constexpr std::string_view kRust = "#c8500f";

// Text for XML, and so for DOT's HTML labels: escaped, and with U+FFFD for what XML cannot hold.
std::string markup_text(std::string_view text);
// The text as lines that fit in this width, which is in units of the type's size. They break at
// spaces where they can.
std::vector<std::string> wrapped(std::string_view text, double width);

// `n-12` as `ⁿ⁻¹²`. It takes digits, `n` and `-`.
std::string superscript(std::string_view text);
// The text of a position or a move, as `1⁵ 2² 5` or `2+2→1+3`.
std::string typeset(const std::string& text);
inline std::string typeset(const Position& position) { return typeset(position.str()); }
inline std::string typeset(const Move& move) { return typeset(move.str()); }
// `1ⁿ⁻⁴ 2²`: these pieces, and ones for the rest of n that is not lost.
std::string typeset_open(const Position& pieces, Count lost = 0);

}  // namespace zeck::picture
