// Work on several threads. With one thread nothing is started, as the browser requires.
#pragma once

#include <cstddef>
#include <functional>

#include "zeck/context.hpp"

namespace zeck {

inline constexpr unsigned kMaxThreads = 1024;

// The context's number of threads, or by default the cores that this process may use.
unsigned thread_count(const Context& context);

// Calls `work(0)` to `work(workers - 1)` side by side, and rethrows the first exception once all
// have returned. If the system has no more threads to give, the calls that are left run in turn.
void run_workers(unsigned workers, const std::function<void(unsigned)>& work);

// Calls `work` for each index below `count`, handing them out in order. An exception stops the
// handing out.
void parallel_for(const Context& context, std::size_t count,
                  const std::function<void(std::size_t)>& work);

}  // namespace zeck
