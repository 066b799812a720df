// Taking text apart, and writing figures as people read them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace zeck {

std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
std::string replace_all(std::string text, std::string_view from, std::string_view to);
// The trimmed fields between separators. Empty ones are kept.
std::vector<std::string> split(std::string_view text, std::string_view separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
// With one blank between words, and none around them.
std::string single_spaced(std::string_view line);
// What `write` makes of each item.
template <typename Items, typename Write>
std::vector<std::string> texts_of(const Items& items, const Write& write) {
  std::vector<std::string> texts;
  texts.reserve(std::size(items));
  for (const auto& item : items) texts.emplace_back(std::invoke(write, item));
  return texts;
}

inline constexpr std::string_view kDigits = "0123456789";
// How many digits stand in a row from this place on.
std::size_t digits_at(std::string_view text, std::size_t at = 0);

// User's text for a message: quoted, cut short, and with control characters escaped.
std::string quote(std::string_view text);

// "2, 3 and 6"
std::string prose_list(const std::vector<std::string>& items, std::string_view last = "and");
// "2, 3 and 40 more"
std::string brief_list(std::vector<std::string> items, std::size_t most);
// "1,234,567"
std::string with_commas(std::uint64_t number);
// "1 move", "1,200 moves"
std::string counted(std::uint64_t number, std::string_view noun);
// "1,234", or "5.3e12" from a billion on.
std::string rough_count(double count);
// "2.4 GB", in powers of 1000.
std::string rough_bytes(double bytes);
// "40 s", "12 min", "3.5 h"
std::string rough_duration(double seconds);
// Whether a byte of UTF-8 belongs to the character before it.
inline bool is_continuation_byte(char byte) { return (byte & 0xC0) == 0x80; }
// The columns that UTF-8 text fills, taking each character as one.
std::size_t display_width(std::string_view text);

}  // namespace zeck
