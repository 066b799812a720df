#include "report/bfile.hpp"

#include <ostream>
#include <vector>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace zeck {

BFile::BFile(std::ostream& out, std::string_view selector) : out_(out) {
  const std::vector<std::string> parts = split(lower_case(selector), "=");
  if (parts.size() > 2 || parts.back().empty()) {
    fail("--bfile takes a key, as in winner or winner=B, not {}", quote(selector));
  }
  key_ = replace_all(parts[0], "-", "_");
  if (parts.size() == 2) wanted_ = parts[1];
  if (wanted_ && key_ == "winner" && *wanted_ != "none" &&
      (wanted_->size() > 1 || wanted_->front() < 'a' || wanted_->front() > 'z')) {
    fail("a winner is a team's letter or none, not {}", quote(*wanted_));
  }
}

void BFile::add(const Record& result) {
  const Value* value = find_field(result, key_);
  if (value == nullptr) {
    std::vector<std::string> keys;
    for (const Field& field : result) keys.push_back(field.key);
    fail("--bfile: these results have no key {}; their keys are {}", quote(key_), prose_list(keys));
  }
  if (const List* items = value->get_if<List>()) {
    if (lines_ > 0) fail("--bfile {} lists one result's entries; ask for a single result", key_);
    for (const Value& item : *items) print(std::to_string(++lines_), item);
    return;
  }

  const Value* n = find_field(result, "n");
  if (const std::int64_t* number = n != nullptr ? n->get_if<std::int64_t>() : nullptr) {
    if (last_n_ && *number <= *last_n_) fail("a b-file needs one game and rising n");
    last_n_ = *number;
  }
  if (!wanted_) {
    ++lines_;
    return print(n != nullptr ? to_cell(*n) : std::to_string(lines_), *value);
  }
  if (n == nullptr)
    fail("--bfile {}={} lists values of n, and these results have none", key_, *wanted_);
  if (lower_case(to_cell(*value)) == *wanted_) print(std::to_string(++lines_), *n);
}

void BFile::print(const std::string& index, const Value& value) {
  std::string term = to_cell(value);
  if (const bool* flag = value.get_if<bool>()) term = *flag ? "1" : "0";
  if (key_ == "winner" && !wanted_ && !term.empty()) {
    term = term == "none" ? "0" : std::to_string(term[0] - 'A' + 1);
  }
  if (term.empty() || value.get_if<double>() != nullptr ||
      term.find_first_not_of("-0123456789") != std::string::npos) {
    fail("a b-file holds integers, and {} at {} is {}", key_, index,
         term.empty() ? "missing" : quote(term));
  }
  out_ << index << ' ' << term << '\n';
}

}  // namespace zeck
