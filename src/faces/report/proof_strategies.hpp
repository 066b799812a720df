// The strategies of `explain_strategies`, as records and as rules with an invariant.
#pragma once

#include "base/system/record.hpp"
#include "faces/report/theorem_prose.hpp"

namespace zeck {

// "B wins for every n ≥ 5 with n ≡ 0, 1 (mod 3)"
std::string claim_of(const Seats& seats, const StrategyArgument& strategy,
                     const Typesetter& type = Typesetter());
// Such as "x1 ≡ 0 (mod 3)" and "x2 ≤ 1", where x2 is the number of twos.
std::vector<std::string> conditions_of(const Form& form, const Typesetter& type = Typesetter());
// What stands before each form of the invariant: "I1: " and so on if the cases cite them.
std::vector<std::string> form_labels(const Seats& seats, const StrategyArgument& strategy);

Record to_record(const Seats& seats, const StrategyArgument& strategy);
// The claim, the rules and the invariant.
std::string to_prose(const Seats& seats, const StrategyArgument& strategy, const Typesetter& type);
// The table of moves and replies, or that it would not fit on a page.
std::string cases_text(const Seats& seats, const StrategyArgument& strategy,
                       const Typesetter& type);

}  // namespace zeck
