// Text that the files which Zeck writes share, most of it from lean/Zeck/Statements.lean.
#pragma once

#include <string>
#include <string_view>

namespace zeck::lean {

// It follows the statement.
inline constexpr std::string_view kProofBegins = R"(
/-! ## The proof. Nothing from here on needs to be trusted. -/

set_option maxRecDepth 100000
set_option linter.unusedSimpArgs false
set_option linter.unusedVariables false
)";

// The paragraph that has these words, such as `def Swap`, with its comment and its last line's end.
std::string quoted(std::string_view words);

}  // namespace zeck::lean
