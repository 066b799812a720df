#include "base/support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <cmath>

namespace zeck {

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n\f\v";
  const std::size_t first = text.find_first_not_of(kSpaces);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpaces) - first + 1);
}

std::string lower_case(std::string_view text) {
  return boost::to_lower_copy(std::string(text), std::locale::classic());
}

std::string upper_case(std::string_view text) {
  return boost::to_upper_copy(std::string(text), std::locale::classic());
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  if (text.find(from) != std::string::npos) boost::replace_all(text, from, to);
  return text;
}

std::vector<std::string> split(std::string_view text, std::string_view separator) {
  std::vector<std::string> fields;
  while (true) {
    const std::size_t at = text.find(separator);
    fields.emplace_back(trim(text.substr(0, at)));
    if (at == std::string_view::npos) return fields;
    text.remove_prefix(at + separator.size());
  }
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  return boost::join(parts, separator);
}

std::string single_spaced(std::string_view line) {
  std::vector<std::string> words = split(line, " ");
  std::erase(words, "");
  return join(words, " ");
}

std::size_t digits_at(std::string_view text, std::size_t at) {
  return at < text.size() ? std::min(text.find_first_not_of(kDigits, at), text.size()) - at : 0;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  std::size_t shown = std::min(text.size(), kLongest);
  while (shown > 0 && shown < text.size() && is_continuation_byte(text[shown])) --shown;
  std::string result = "'";
  for (const char letter : text.substr(0, shown)) {
    const auto byte = static_cast<unsigned char>(letter);
    result += byte < ' ' || byte == 0x7F ? fmt::format("\\x{:02X}", byte) : std::string(1, letter);
  }
  return result + (shown < text.size() ? "...'" : "'");
}

std::string prose_list(const std::vector<std::string>& items, std::string_view last) {
  if (items.size() < 2) return join(items, "");
  return fmt::format("{} {} {}", fmt::join(items.begin(), items.end() - 1, ", "), last,
                     items.back());
}

std::string brief_list(std::vector<std::string> items, std::size_t most) {
  if (items.size() > most) items[most] = fmt::format("{} more", items.size() - most);
  items.resize(std::min(items.size(), most + 1));
  return prose_list(items);
}

std::string with_commas(std::uint64_t number) {
  return fmt::format("{}", fmt::group_digits(number));
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

std::string rough_count(double count) {
  if (count < 1e9) return with_commas(static_cast<std::uint64_t>(std::llround(count)));
  return replace_all(replace_all(fmt::format("{:.1e}", count), "e+0", "e"), "e+", "e");
}

std::string rough_bytes(double bytes) {
  if (bytes == 1) return "1 byte";
  for (const char* unit : {"bytes", "kB", "MB", "GB", "TB", "PB"}) {
    if (bytes < 999.5) return fmt::format("{:.3g} {}", bytes, unit);
    bytes /= 1000;
  }
  return rough_count(bytes * 1e18) + " bytes";
}

std::string rough_duration(double seconds) {
  if (seconds < 1) return "under a second";
  if (seconds < 100) return fmt::format("{:.0f} s", seconds);
  if (seconds < 6000) return fmt::format("{:.0f} min", seconds / 60);
  if (seconds < 48 * 3600) return fmt::format("{:.1f} h", seconds / 3600);
  return rough_count(seconds / 86400) + " days";
}

std::size_t display_width(std::string_view text) {
  return text.size() - std::count_if(text.begin(), text.end(), is_continuation_byte);
}

}  // namespace zeck
