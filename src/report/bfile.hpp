#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "report/record.hpp"

namespace zeck {

// Writes one key of a series of results as an OEIS b-file: an integer against n, a list against
// its index, `winner` as 1, 2, ... (0 for none), and `winner=B` as the list of the n that B wins.
class BFile {
 public:
  BFile(std::ostream& out, std::string_view selector);

  void add(const Record& result);

 private:
  void print(const std::string& index, const Value& value);

  std::ostream& out_;
  std::string key_;
  std::optional<std::string> wanted_;
  std::int64_t lines_ = 0;
  std::optional<std::int64_t> last_n_;
};

}  // namespace zeck
