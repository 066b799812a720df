#include "support/memory.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <limits>
#include <string>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace zeck {
namespace {

constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();

// A control group is bound by its own limit and by those of the groups above it.
std::uint64_t group_limit(const std::string& mount, std::filesystem::path group, const char* file) {
  std::uint64_t least = kUnlimited;
  for (;; group = group.parent_path()) {
    std::uint64_t limit = 0;
    if (std::ifstream(mount + group.string() + "/" + file) >> limit) least = std::min(least, limit);
    if (!group.has_relative_path()) return least;
  }
}

std::uint64_t container_limit() {
  std::uint64_t least = kUnlimited;
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const std::vector<std::string> fields = split(line, ":");
    if (fields.size() != 3) continue;
    if (fields[1].empty()) {
      least = std::min(least, group_limit("/sys/fs/cgroup", fields[2], "memory.max"));
    } else if (fields[1] == "memory") {
      least =
          std::min(least, group_limit("/sys/fs/cgroup/memory", fields[2], "memory.limit_in_bytes"));
    }
  }
  return least;
}

std::uint64_t process_limit() {
  std::uint64_t least = kUnlimited;
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0) least = std::min<std::uint64_t>(least, limit.rlim_cur);
  }
  return least;
}

std::uint64_t default_budget() {
  const auto installed = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
                         static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  return std::min({installed, container_limit(), process_limit()}) / 5 * 4;
}

}  // namespace

std::uint64_t memory_budget(const Context& context) {
  if (context.memory != 0) return context.memory;
  static const std::uint64_t budget = default_budget();
  return budget;
}

std::uint64_t usable_memory(const Context& context) {
  return std::max(memory_budget(context), kProgramBytes) - kProgramBytes;
}

void require_memory(const Context& context, double bytes, std::string_view what,
                    std::string_view advice) {
  const auto budget = static_cast<double>(memory_budget(context));
  bytes += kProgramBytes;
  if (bytes <= budget) return;
  fail<TooLarge>("{} needs about {} of memory, and the budget is {}.\n{}", what, rough_bytes(bytes),
                 rough_bytes(budget), advice);
}

}  // namespace zeck
