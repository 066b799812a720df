// What the page needs of graphs and maps, beyond zeck/picture.hpp.
#pragma once

#include "faces/pictures/digraph.hpp"
#include "games/multisets/traits.hpp"
#include "zeck/picture.hpp"

namespace zeck::picture {

inline constexpr Algorithm kMaps{"a map of counts", kMultisets};

// What `tree_dot` writes.
Digraph tree_graph(const Game& game, const Position& start, int seat, const TreeOptions& options,
                   const Context& context);

// The largest position of a map that has no `total`.
Position far_corner(const Game& game, const MapOptions& options);

}  // namespace zeck::picture
