#include "cli/command.hpp"

#include <utility>

#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace zeck::cli {

constexpr std::size_t kMaxInputBytes = 100'000'000;

Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::vector<std::string> Invocation::values(const std::string& option) const {
  return has(option) ? given.at(option) : std::vector<std::string>();
}

std::optional<std::string> Invocation::value(const std::string& option) const {
  return has(option) ? std::optional(given.at(option).at(0)) : std::nullopt;
}

std::vector<std::string> Invocation::operands_or_lines() const {
  std::vector<std::string> words;
  for (const std::string& operand : operands) {
    if (operand != "-") {
      words.push_back(operand);
      continue;
    }
    for (Line& line : content_lines(read_stream(in, "standard input", kMaxInputBytes))) {
      words.push_back(std::move(line.text));
    }
  }
  return words;
}

void Invocation::allow_one_of(const std::vector<std::string>& options) const {
  std::vector<std::string> present = options;
  std::erase_if(present, [this](const std::string& option) { return !has(option); });
  if (present.size() > 1) fail("{} do not go together; give one of them", prose_list(present));
}

}  // namespace zeck::cli
