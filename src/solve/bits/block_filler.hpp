#pragma once

#include <cstddef>
#include <vector>

#include "solve/bits/kernel.hpp"
#include "solve/bits/sweep_layout.hpp"
#include "solve/tier_sweep.hpp"

namespace zeck {

// One thread's link between the sweep and the kernel: it points the kernel at a block's planes.
class BlockFiller {
 public:
  BlockFiller(const SweepLayout& layout, const SeatPlanes& seats);

  void begin_cell(Count remainder);
  void fill(const TierSweep::Block& block);

  const BlockShape& shape() const { return plan_.shape(); }

 private:
  struct MoveFacts {
    bool keeps_shape;
    bool takes_nothing_low;  // so it is legal throughout a block, or nowhere in it
    int plane_turn;          // how far round the planes it goes
  };

  void aim(int plane, const TierSweep::Block& block);
  void aim_rays(int plane, const TierSweep::Block& block);
  Word* inner_ray(int plane, std::size_t move);
  bool has_parent(const Counts& counts, std::size_t move) const;
  const Word* find_ends(const TierSweep::Block& block);

  const SweepLayout& layout_;
  const SeatPlanes& seats_;
  BlockPlan plan_;
  BlockJob job_;
  std::vector<MoveFacts> moves_;
  std::vector<Word> zeros_;                    // stands in for the child of an illegal move
  std::vector<std::vector<Word>> inner_rays_;  // by move, for those that stay in the block
};

}  // namespace zeck
