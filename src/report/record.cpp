#include "report/record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <nlohmann/json.hpp>

#include "support/text.hpp"

namespace zeck {
namespace {

struct JsonWriter {
  std::string& out;

  void operator()(std::nullptr_t) const { out += "null"; }
  void operator()(Absent) const { out += "null"; }
  void operator()(bool flag) const { out += flag ? "true" : "false"; }
  void operator()(std::int64_t number) const { out += std::to_string(number); }
  void operator()(double number) const { out += nlohmann::json(number).dump(); }
  void operator()(const Exact& number) const { (*this)(number.digits); }

  void operator()(const std::string& text) const {
    const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::all_of(text.begin(), text.end(), is_plain)) {
      out.append(1, '"').append(text).append(1, '"');
    } else {
      out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
  }

  void operator()(const List& items) const {
    out += '[';
    for (const Value& item : items) {
      if (out.back() != '[') out += ',';
      std::visit(*this, item.variant());
    }
    out += ']';
  }

  void operator()(const Record& fields) const {
    out += '{';
    for (const Field& field : fields) {
      if (field.value.get_if<Absent>() != nullptr) continue;
      if (out.back() != '{') out += ',';
      (*this)(field.key);
      out += ':';
      std::visit(*this, field.value.variant());
    }
    out += '}';
  }
};

struct CellWriter {
  int digits;

  std::string operator()(std::nullptr_t) const { return ""; }
  std::string operator()(Absent) const { return ""; }
  std::string operator()(bool flag) const { return flag ? "true" : "false"; }
  std::string operator()(std::int64_t number) const { return std::to_string(number); }
  std::string operator()(const std::string& text) const { return text; }
  std::string operator()(const Exact& number) const { return number.digits; }

  std::string operator()(double number) const {
    if (!std::isfinite(number)) return "";
    return digits == 0 ? fmt::format("{}", number) : fmt::format("{:.{}g}", number, digits);
  }

  std::string operator()(const List& items) const {
    std::vector<std::string> cells;
    cells.reserve(items.size());
    for (const Value& item : items) cells.push_back(to_cell(item, digits));
    return joined(cells);
  }

  std::string operator()(const Record& fields) const {
    std::vector<std::string> cells;
    cells.reserve(fields.size());
    for (const Field& field : fields)
      cells.push_back(field.key + ":" + to_cell(field.value, digits));
    return joined(cells);
  }

  static std::string joined(const std::vector<std::string>& cells) {
    const auto has_space = [](const std::string& cell) { return cell.find(' ') != cell.npos; };
    return join(cells, std::any_of(cells.begin(), cells.end(), has_space) ? "; " : " ");
  }
};

}  // namespace

const Value* find_field(const Record& record, std::string_view key) {
  const auto found = std::find_if(record.begin(), record.end(),
                                  [key](const Field& field) { return field.key == key; });
  return found == record.end() ? nullptr : &found->value;
}

void append(Record& record, Record more) {
  std::move(more.begin(), more.end(), std::back_inserter(record));
}

std::string to_json(const Value& value) {
  std::string out;
  std::visit(JsonWriter{out}, value.variant());
  return out;
}

std::string to_cell(const Value& value, int digits) {
  return std::visit(CellWriter{digits}, value.variant());
}

}  // namespace zeck
