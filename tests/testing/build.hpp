// Sanitizers slow a test down many times over, so builds with assertions take smaller cases.
#pragma once

namespace zeck::testing {

#ifdef NDEBUG
inline constexpr bool kOptimised = true;
#else
inline constexpr bool kOptimised = false;
#endif

}  // namespace zeck::testing
