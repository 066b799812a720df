#pragma once

#include <cstddef>

namespace zeck {

// The most that is read of a file of moves: a game's rules, or a strategy's priorities.
inline constexpr std::size_t kMaxRulesBytes = 1'000'000;

}  // namespace zeck
