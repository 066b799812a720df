#include "proofs/lean/library.hpp"

#include "base/support/errors.hpp"

namespace zeck::lean {

std::string quoted(std::string_view words) {
  constexpr std::string_view kStatements =
#include "lean_statements.inc"
      ;
  const std::size_t place = kStatements.find(words);
  ZECK_ASSERT(place != std::string_view::npos);
  const std::size_t first = kStatements.rfind("\n\n", place) + 2;
  return std::string(kStatements.substr(first, kStatements.find("\n\n", place) + 1 - first));
}

}  // namespace zeck::lean
