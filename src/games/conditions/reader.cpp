// Conditions, by recursive descent:
//   either = both {"or" both}              both = comparison {"and" comparison}
//   comparison = sum {relation sum}        sum = product {("+" | "-") product}
//   product = power {["*" | "/"] power}    power = ("-" | "+") power | atom ["^" power]
//   atom = number | "k" | "t" | "(" either ")"
#include <array>

#include "base/support/errors.hpp"
#include "base/system/typed_text.hpp"
#include "games/conditions/formula.hpp"
#include "zeck/take_rule.hpp"

namespace zeck::nim {
namespace {

struct Spelling {
  const char* typed;
  const char* plain;
};

// In order, as one may begin another.
constexpr Spelling kSpellings[] = {
    {"\t", " "},     {"\n", " "},     {"\r", " "},     {"$", ""},        {"\\left", ""},
    {"\\right", ""}, {"\\leq", "<="}, {"\\le", "<="},  {"\\geq", ">="},  {"\\ge", ">="},
    {"\\neq", "!="}, {"\\ne", "!="},  {"\\cdot", "*"}, {"\\times", "*"}, {"≤", "<="},
    {"⩽", "<="},     {"≦", "<="},     {"≥", ">="},     {"⩾", ">="},      {"≧", ">="},
    {"≠", "!="},     {"<>", "!="},    {"=<", "<="},    {"=>", ">="},     {"==", "="},
    {"< =", "<="},   {"> =", ">="},   {"! =", "!="},   {"**", "^"},      {"⋅", "*"},
    {"÷", "/"},      {"&&", " and "}, {"∧", " and "},  {"||", " or "},   {"∨", " or "},
    {"{", "("},      {"}", ")"}};

struct Relation {
  const char* text;
  unsigned signs;
};

constexpr std::array<Relation, 6> kRelations{{{"<=", kNegative | kZero},
                                              {">=", kPositive | kZero},
                                              {"!=", kNegative | kPositive},
                                              {"<", kNegative},
                                              {">", kPositive},
                                              {"=", kZero}}};

std::string plainly_spelled(std::string_view typed) {
  std::string text = lower_case(plain_symbols(typed));
  for (const auto& [spelling, plain] : kSpellings) text = replace_all(text, spelling, plain);
  return single_spaced(text);
}

// An error's cause is a predicate, whose subject is the condition.
class ConditionReader {
 public:
  explicit ConditionReader(std::string_view text) : rest_(text) {}

  std::vector<Node> read() {
    const std::size_t root = either();
    if (!trim(rest_).empty()) refuse();
    if (!nodes_[root].is_test()) fail("compares nothing; for a cap, put k <= before it");
    return std::move(nodes_);
  }

 private:
  static constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";

  std::string_view word() {
    rest_ = trim(rest_);
    return rest_.substr(0, rest_.find_first_not_of(kLetters));
  }

  bool sees_take() { return !word().empty() && word().find_first_not_of("kt") == rest_.npos; }

  bool accept(std::string_view symbol) {
    const bool is_word = kLetters.find(symbol.front()) != kLetters.npos;
    if (is_word ? word() != symbol : !trim(rest_).starts_with(symbol)) return false;
    rest_ = trim(rest_).substr(symbol.size());
    return true;
  }

  [[noreturn]] void refuse() {
    if (word() == "sqrt" || rest_.starts_with("√")) {
      fail("has a root; square both sides, as in k^2 <= 2*t^2");
    }
    if (rest_.empty()) fail("ends too soon; write one such as k <= 2*t - 1");
    fail(
        "cannot be read at {}; it may have numbers, the take k, the take t before it, + - * / ^, "
        "brackets, <= < = != > >=, and, or",
        quote(rest_));
  }

  std::size_t add(Node node) {
    nodes_.push_back(std::move(node));
    return nodes_.size() - 1;
  }

  // Arithmetic on plain numbers is done now, so that its faults show at once.
  std::size_t add(Node::Kind kind, std::size_t left, std::size_t right, unsigned signs = 0) {
    const bool joins_tests = kind == Node::kAnd || kind == Node::kOr;
    if (nodes_[left].is_test() != joins_tests || nodes_[right].is_test() != joins_tests) {
      fail("{}", joins_tests ? "needs a comparison on each side of 'and' or 'or'"
                             : "uses a comparison as a number");
    }
    if (kind == Node::kQuotient || kind == Node::kPower) {
      if (is_number(right)) exact_step(kind, 1, nodes_[right].number);
    }
    if (kind >= Node::kSign || !is_number(left) || !is_number(right)) {
      return add({kind, left, right, signs});
    }
    return add(Node::of(exact_step(kind, nodes_[left].number, nodes_[right].number)));
  }

  bool is_number(std::size_t node) const { return nodes_[node].kind == Node::kNumber; }

  std::size_t either() {
    std::size_t left = both();
    while (accept("or")) left = add(Node::kOr, left, both());
    return left;
  }

  std::size_t both() {
    std::size_t left = comparison();
    while (accept("and")) left = add(Node::kAnd, left, comparison());
    return left;
  }

  unsigned relation() {
    for (const auto& [text, signs] : kRelations) {
      if (accept(text)) return signs;
    }
    return 0;
  }

  // `t <= k <= 2t` is two comparisons.
  std::size_t comparison() {
    std::size_t left = sum();
    std::optional<std::size_t> chain;
    while (const unsigned signs = relation()) {
      const std::size_t right = sum();
      const std::size_t test = add(Node::kSign, left, right, signs);
      chain = chain ? add(Node::kAnd, *chain, test) : test;
      left = right;
    }
    return chain.value_or(left);
  }

  std::size_t sum() {
    for (std::size_t left = product();;) {
      const bool is_plus = accept("+");
      if (!is_plus && !accept("-")) return left;
      left = add(is_plus ? Node::kSum : Node::kMinus, left, product());
    }
  }

  std::size_t product() {
    std::size_t left = power();
    for (bool has_divided = false;;) {
      const bool is_implied = sees_take() || rest_.starts_with('(') || rest_.starts_with('[');
      if (is_implied && has_divided && !is_number(left)) {
        fail("can be read in two ways; use brackets, as in k/(2t) or (k/2)*t");
      }
      has_divided = accept("/");
      if (!has_divided && !is_implied && !accept("*")) return left;
      left = add(has_divided ? Node::kQuotient : Node::kProduct, left, power());
    }
  }

  std::size_t power() {
    if (accept("+")) return power();
    if (accept("-")) {
      const std::size_t zero = add(Node::of(0));
      return add(Node::kMinus, zero, power());
    }
    const std::size_t base = atom();
    return accept("^") ? add(Node::kPower, base, power()) : base;
  }

  std::size_t atom() {
    for (const std::string_view brackets : {"()", "[]"}) {
      if (!accept(brackets.substr(0, 1))) continue;
      const std::size_t inside = either();
      if (accept(brackets.substr(1))) return inside;
      if (trim(rest_).empty()) fail("has a bracket that is not closed");
      refuse();
    }
    if (!sees_take()) return add(Node::of(number()));
    const Node::Kind kind = rest_.front() == 'k' ? Node::kNext : Node::kLast;
    rest_.remove_prefix(1);
    return add({kind});
  }

  // `12`, `1e6` or `2.5`.
  Fraction number() {
    constexpr std::size_t kMostPlaces = 6;
    if (digits_at(rest_) == 0) refuse();
    std::string digits = take_digits();
    std::string places;
    if (accept_before_digit('.')) places = take_digits();
    if (places.size() > kMostPlaces) {
      fail("has a decimal that looks rounded, which can change the game; write a fraction");
    }
    digits += places;
    const BigInt exponent = accept_before_digit('e') ? parse_integer(take_digits()) : 0;
    return Fraction(parse_integer(digits)) *
           exact_step(Node::kPower, 10, Fraction(exponent - places.size()));
  }

  bool accept_before_digit(char symbol) {
    if (!rest_.starts_with(symbol) || digits_at(rest_, 1) == 0) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::string take_digits() {
    std::string digits(rest_.substr(0, digits_at(rest_)));
    rest_.remove_prefix(digits.size());
    return digits;
  }

  std::string_view rest_;
  std::vector<Node> nodes_;
};

}  // namespace

Formula Formula::read(std::string_view typed) {
  if (typed.size() > kMaxConditionLength) {
    fail<TooLarge>("a condition has at most {} characters", with_commas(kMaxConditionLength));
  }
  const std::string text = plainly_spelled(typed);
  if (text.empty()) fail("a condition is missing; write one such as k <= 2*t - 1");
  return {text, introduced("the condition " + quote(text) + " ",
                           [&] { return ConditionReader(text).read(); })};
}

}  // namespace zeck::nim
