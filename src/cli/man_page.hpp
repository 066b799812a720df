#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace zeck::cli {

// zeck(1), in roff.
std::string man_page(const std::vector<Command>& commands);

}  // namespace zeck::cli
