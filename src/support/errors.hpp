#pragma once

#include <fmt/format.h>

#include <utility>

#include "zeck/error.hpp"

namespace zeck {

// Throws an error with a formatted message: `fail<TooLarge>("{} is past the limit", n)`.
template <typename Kind = BadInput, typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
  throw Kind(fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace zeck
