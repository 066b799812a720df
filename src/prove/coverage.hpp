// Which games the method covers.
#pragma once

#include <map>

#include "zeck/prove.hpp"

namespace zeck {

// The weights that a certificate needs to show that play ends, which are usually none. Throws
// BadInput if it cannot be shown.
std::map<Count, Count> ending_weights(const Rules& rules, const Context& context);

}  // namespace zeck
