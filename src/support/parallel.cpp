#include "support/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "support/monitor.hpp"

namespace zeck {

unsigned thread_count([[maybe_unused]] const Context& context) {
#ifdef __EMSCRIPTEN__
  return 1;
#else
  if (context.threads != 0) return std::min(context.threads, kMaxThreads);
#ifdef __linux__
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return std::max(1U, std::thread::hardware_concurrency());
#endif
}

void run_workers(unsigned workers, const std::function<void(unsigned)>& work) {
  std::mutex mutex;
  std::exception_ptr failure;
  const auto guarded = [&](unsigned worker) {
    try {
      work(worker);
    } catch (...) {
      const std::lock_guard lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  };

  std::vector<std::thread> threads;
  threads.reserve(workers);
  unsigned worker = 0;
  for (; worker + 1 < workers; ++worker) {
    try {
      threads.emplace_back(guarded, worker);
    } catch (const std::system_error&) {
      break;
    }
  }
  for (; worker < workers; ++worker) guarded(worker);
  for (std::thread& thread : threads) thread.join();
  if (failure) std::rethrow_exception(failure);
}

void parallel_for(const Context& context, std::size_t count,
                  const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  run_workers(std::min<std::size_t>(thread_count(context), count), [&](unsigned) {
    try {
      for (std::size_t index = next++; index < count; index = next++) {
        check_interrupt(context);
        work(index);
      }
    } catch (...) {
      next = count;
      throw;
    }
  });
}

}  // namespace zeck
