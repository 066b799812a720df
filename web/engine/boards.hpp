// The position of a match and its legal moves, as the page draws them. src/play/view.ts gives the
// types of these records.
#pragma once

#include "engine/page_match.hpp"

namespace zeck::page {

// With `hints`, the match must be able to give values.
Record pieces_record(PageMatch& current, bool hints);
Record heaps_record(PageMatch& current, const Request& request, bool hints);

}  // namespace zeck::page
