// Reading and writing positions and moves.
#include <vector>

#include "numerals/syntax.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "zeck/position.hpp"

namespace zeck {
namespace {

// Reduces every accepted notation to words such as `1^5`, between spaces, commas and plus signs.
std::string without_decoration(std::string_view text) {
  std::string plain = plain_symbols(text);
  for (const char* joiner : {"\\wedge", "\\land", "∧"}) plain = replace_all(plain, joiner, "+");
  for (const char* blank : {"\\left", "\\right", "\\,", "\\;", "\\ ", "\\{", "\\}", "{", "}", "[",
                            "]", "(", ")", "$", "∅", "\t", "\r", "\n"}) {
    plain = replace_all(plain, blank, " ");
  }
  std::string compact;
  for (const char letter : plain) {
    if (letter == '^' && compact.ends_with(' ')) compact.pop_back();
    if (letter != ' ' || !(compact.ends_with(' ') || compact.ends_with('^'))) compact += letter;
  }
  return compact;
}

Count parse_piece_number(const std::string& digits, std::string_view word, Count least) {
  if (digits.empty() || digits.find_first_not_of("0123456789_e") != std::string::npos) {
    fail("{} is no piece: write a term such as 5, or 5^3 for three of them", quote(word));
  }
  if (digits.size() > 1 && digits.front() == '0') {
    fail("{} starts with a zero; in a position a comma parts pieces, not thousands", quote(word));
  }
  return parse_count(digits, "a piece", least, kMaxTotal);
}

void add_word(Position& position, std::string_view word) {
  const std::vector<std::string> parts = split(word, "^");
  if (parts.size() > 2) fail("{} has more than one ^", quote(word));
  const Count term = parse_piece_number(parts[0], word, 1);
  position.add(term, parts.size() == 1 ? 1 : parse_piece_number(parts[1], word, 0));
}

// Up to `most_repeats` pieces alike are written out, and more as a power.
std::string written(const Position& position, Count most_repeats, std::string_view separator) {
  std::vector<std::string> words;
  for (const auto& [term, copies] : position.pieces()) {
    if (copies > most_repeats) {
      words.push_back(fmt::format("{}^{}", term, copies));
    } else {
      words.insert(words.end(), copies, std::to_string(term));
    }
  }
  return join(words, separator);
}

}  // namespace

Position Position::parse(std::string_view text) {
  const std::string plain = replace_all(without_decoration(text), ",", "+");
  Position position;
  if (trim(plain).empty()) return position;
  for (const std::string& group : split(plain, "+")) {
    if (group.empty()) fail("a piece is missing beside a separator in {}", quote(trim(text)));
    for (const std::string& word : split(group, " ")) add_word(position, word);
  }
  return position;
}

std::string Position::str() const { return empty() ? "{}" : written(*this, 1, " "); }

Move Move::parse(std::string_view text) {
  std::string plain = plain_symbols(text);
  for (const char* arrow : {"\\rightarrow", "\\to", "-->", "=>"}) {
    plain = replace_all(plain, arrow, "->");
  }
  const std::vector<std::string> sides = split(plain, "->");
  if (sides.size() != 2) {
    fail("{} is no move: it needs one arrow, as in 2+2->1+3", quote(trim(text)));
  }
  return {Position::parse(sides[0]), Position::parse(sides[1])};
}

std::string Move::str() const { return written(take, 4, "+") + "->" + written(give, 4, "+"); }

}  // namespace zeck
