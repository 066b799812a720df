// Prints a command's results in the format that was asked for.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "report/bfile.hpp"
#include "report/record.hpp"
#include "report/table.hpp"

namespace zeck::cli {

// --format and --bfile.
Options output_options();

// Build it before the work starts, so that a bad format is reported at once.
class Output {
 public:
  // In text, one result is prose and `many` are an aligned table.
  Output(const Invocation& call, bool many);

  bool is_text() const { return is_text_; }
  // Leaves keys out of the tables that people read. JSON and CSV keep every key.
  void hide_columns(const std::vector<std::string>& keys);
  // A line of text, such as a heading or a summary. Other formats leave it out.
  void remark(const std::string& line);
  // `prose` gives the text for a lone result, without the last newline. With none, it is a table.
  void write(Record result, const std::function<std::string()>& prose = {});
  // Shows what is held back. Call it before a long wait.
  void flush();
  void finish();

 private:
  std::ostream& out_;
  bool many_;
  bool is_text_ = false;
  bool hides_ = false;
  std::vector<std::string> hidden_;
  std::optional<Table> table_;  // with neither a table nor a b-file, the format is JSON
  std::optional<BFile> bfile_;
  std::chrono::steady_clock::time_point last_flush_ = std::chrono::steady_clock::now();
};

}  // namespace zeck::cli
