#include "cli/output.hpp"

#include <algorithm>
#include <ostream>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace zeck::cli {

Options output_options() {
  return {{"--format", "FORMAT", "text (the default), json, csv, markdown or latex"},
          {"--bfile", "KEY", "Print one key as an OEIS b-file; winner=B lists the n that B wins"}};
}

Output::Output(const Invocation& call, bool many) : out_(call.out), many_(many) {
  call.allow_one_of({"--format", "--bfile"});
  if (const auto selector = call.value("--bfile")) {
    bfile_.emplace(out_, *selector);
    return;
  }
  const std::string format = lower_case(trim(call.value("--format").value_or("text")));
  if (format == "json") return;
  const std::optional<TableStyle> style = table_style(format);
  if (!style) {
    fail("unknown format {}; the formats are text, json, csv, markdown and latex", quote(format));
  }
  table_.emplace(out_, *style);
  is_text_ = format == "text";
  hides_ = format != "csv";
}

void Output::hide_columns(const std::vector<std::string>& keys) {
  if (hides_) hidden_.insert(hidden_.end(), keys.begin(), keys.end());
}

void Output::remark(const std::string& line) {
  if (!is_text_) return;
  table_->finish();
  out_ << line << '\n';
}

void Output::write(Record result, const std::function<std::string()>& prose) {
  if (bfile_) {
    bfile_->add(result);
  } else if (!table_) {
    out_ << to_json(std::move(result)) << '\n';
  } else if (is_text_ && !many_ && prose) {
    out_ << prose() << '\n';
  } else {
    std::erase_if(result, [this](const Field& field) {
      return std::find(hidden_.begin(), hidden_.end(), field.key) != hidden_.end();
    });
    table_->add(result);
  }
  if (std::chrono::steady_clock::now() - last_flush_ > std::chrono::seconds(1)) flush();
}

void Output::flush() {
  if (table_) table_->flush();
  last_flush_ = std::chrono::steady_clock::now();
  if (!out_.flush()) fail<WriteFailed>("cannot write to standard output");
}

void Output::finish() {
  if (table_) table_->finish();
  flush();
}

}  // namespace zeck::cli
