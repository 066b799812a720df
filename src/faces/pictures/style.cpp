#include "faces/pictures/style.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>

#include "base/support/text.hpp"

namespace zeck::picture {
namespace {

// The bytes of the first character, or 0 if it is not well-formed UTF-8 that XML allows.
std::size_t character_length(std::string_view text) {
  auto end = text.begin();
  const auto code = boost::locale::utf::utf_traits<char>::decode(end, text.end());
  const bool is_control = code < ' ' || (code >= 0x7F && code < 0xA0);
  return is_control || code == 0xFFFE || code == 0xFFFF || code > 0x10FFFF ? 0 : end - text.begin();
}

// Generous for bold type. A character's first byte stands for all of it.
double width_of(char byte) {
  if (is_continuation_byte(byte)) return 0;
  if (byte == 'M' || byte == 'W' || byte == 'm' || byte == 'w') return 0.95;
  return byte >= 'A' && byte <= 'Z' ? 0.78 : 0.58;
}

// Raises each `^12`.
std::string with_powers(std::string_view text) {
  std::string raised;
  for (std::size_t caret = 0; (caret = text.find('^')) != std::string_view::npos;) {
    const std::size_t end = caret + 1 + digits_at(text, caret + 1);
    raised += text.substr(0, caret);
    raised += superscript(text.substr(caret + 1, end - caret - 1));
    text.remove_prefix(end);
  }
  return raised.append(text);
}

}  // namespace

std::string markup_text(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const std::size_t length = character_length(text);
    if (length == 0) {
      escaped += "\uFFFD";
    } else if (std::string_view("&<>\"'").find(text.front()) != std::string_view::npos) {
      escaped += fmt::format("&#{};", static_cast<int>(text.front()));
    } else {
      escaped += text.substr(0, length);
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return escaped;
}

std::vector<std::string> wrapped(std::string_view text, double width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::size_t end = 1;
    for (double used = width_of(text[0]); end < text.size(); ++end) {
      used += width_of(text[end]);
      if (used > width && !is_continuation_byte(text[end])) break;
    }
    const std::size_t space = end < text.size() ? text.rfind(' ', end) : end;
    if (space != std::string_view::npos && space > 0) end = space;
    lines.emplace_back(text.substr(0, end));
    text = trim(text.substr(end));
  }
  return lines;
}

std::string superscript(std::string_view text) {
  constexpr std::string_view kPlain = "0123456789n-";
  constexpr std::array kRaised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "ⁿ", "⁻"};
  std::string raised;
  for (const char letter : text) raised += kRaised.at(kPlain.find(letter));
  return raised;
}

std::string typeset(const std::string& text) {
  return replace_all(with_powers(text), "->", text.ends_with("->") ? "→∅" : "→");
}

std::string typeset_open(const Position& pieces, Count lost) {
  const Count used = pieces.total() + lost;
  const std::string ones =
      fmt::format("1{}", superscript(used == 0 ? "n" : fmt::format("n-{}", used)));
  return pieces.empty() ? ones : ones + " " + typeset(pieces);
}

}  // namespace zeck::picture
