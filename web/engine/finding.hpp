// The parts of what the explore and proof screens show. src/findings/types.ts gives their types.
#pragma once

#include <string>

#include "base/system/record.hpp"
#include "faces/pictures/digraph.hpp"
#include "zeck/picture.hpp"

namespace zeck::page {

template <typename Draw>
Record chart_record(const Draw& draw) {
  return {{"wide", draw(picture::Medium::kScreen)}, {"narrow", draw(picture::Medium::kPhone)}};
}

Record graph_record(const picture::GraphParts& parts);

// Something to save.
inline Record file_record(const std::string& label, const std::string& name,
                          const std::string& text) {
  return {{"label", label}, {"name", name}, {"text", text}};
}

}  // namespace zeck::page
