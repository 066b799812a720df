// Each claim beside the computation that judges it. A computation sees the published figures, to
// compare with, but never the recorded verdict.
#pragma once

#include <vector>

#include "zeck/claims.hpp"

namespace zeck::claims {

struct Entry {
  const char* id;
  const char* statement;
  Verdict recorded;
  Finding (*examine)(const Context& context);
  const char* lean = nullptr;  // its theorem in lean/, which tests/lean finds there
};

struct Source {
  const char* name;
  std::vector<Entry> entries;
};

Source zeckendorf_game_paper();
Source generalized_game_paper();
Source later_papers();
Source quilt_paper();
Source non_constant_paper();
Source black_hole_paper();
Source ordered_paper();
Source bergman_paper();
Source nim_figures();
Source take_away_papers();

}  // namespace zeck::claims
