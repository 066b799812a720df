// Definitions from the library, lean/Zeck/Statements.lean, for the files that Zeck writes.
#pragma once

#include <string>
#include <string_view>

namespace zeck::lean {

// The paragraph that has these words, such as `def Swap`, with its comment and its last line's end.
std::string quoted(std::string_view words);

}  // namespace zeck::lean
