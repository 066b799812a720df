#include "solve/bits/block_filler.hpp"

#include <algorithm>

namespace zeck {
namespace {

FlipPattern flip_pattern(const SeatPlanes& seats, int phase, bool skewed) {
  FlipPattern pattern;
  Word parity = 0;
  for (Count bit = 0; bit < kWordBits; ++bit) {
    const Word flip = seats.flips[seats.plane_at(skewed ? phase - bit : phase)] ? 1 : 0;
    parity ^= flip;
    pattern.flips |= flip << bit;
    pattern.parity |= parity << bit;
  }
  return pattern;
}

}  // namespace

BlockFiller::BlockFiller(const SweepLayout& layout, const SeatPlanes& seats)
    : layout_(layout),
      seats_(seats),
      plan_(layout.tiers, layout.geometry, layout.skewed ? seats.period() : 1) {
  for (const Counts& shift : layout.space.lattice.shifts) {
    const Count bits = layout.geometry.bit_number(shift[1]) - layout.geometry.bit_number(0);
    moves_.push_back({BlockPlan::keeps_shape(shift),
                      *std::min_element(shift.begin(), shift.begin() + kBlockDepth) >= 0,
                      seats.plane_at(layout.skewed ? 1 + bits : 1)});
  }
  inner_rays_.resize(moves_.size());
  job_ = {&plan_, {}, {}, layout.space.row_move, nullptr, layout.misere, layout.accelerated};
  for (int plane = 0; plane < seats.period(); ++plane) {
    job_.patterns.push_back(flip_pattern(seats, plane, layout.skewed));
    job_.planes.emplace_back().by_move.resize(moves_.size());
    job_.planes.back().ray_by_move.resize(moves_.size());
  }
}

void BlockFiller::begin_cell(Count remainder) {
  plan_.compile(remainder);
  const auto grow = [](std::vector<Word>& words, Count size) {
    if (std::ssize(words) < kLanes + size) words.resize(kLanes + size);
  };
  for (std::size_t move = 0; move < moves_.size(); ++move) {
    grow(zeros_, plan_.child_shape(move).plane_words());
    if (layout_.accelerated && layout_.ray_planes[move] == 0) {
      grow(inner_rays_[move], shape().plane_words() * seats_.period());
    }
  }
}

void BlockFiller::fill(const TierSweep::Block& block) {
  for (int plane = 0; plane < seats_.period(); ++plane) {
    job_.planes[plane].out =
        reinterpret_cast<Word*>(block.data) + layout_.plane_offset(shape(), plane);
    aim(plane, block);
    if (layout_.accelerated) aim_rays(plane, block);
  }
  job_.ends = find_ends(block);
  solve_block(job_);
}

void BlockFiller::aim(int plane, const TierSweep::Block& block) {
  PlaneJob& job = job_.planes[plane];
  job.same_shape.clear();
  for (std::size_t move = 0; move < moves_.size(); ++move) {
    job.by_move[move] = zeros_.data() + kLanes;
    const std::byte* child = block.children[move];
    if (child == nullptr) continue;
    const int turned = plane + moves_[move].plane_turn;
    const int child_plane = turned < seats_.period() ? turned : turned - seats_.period();
    job.by_move[move] = layout_.accelerated && layout_.ray_planes[move] == 0
                            ? inner_ray(child_plane, move)
                            : reinterpret_cast<const Word*>(child) +
                                  layout_.plane_offset(plan_.child_shape(move), child_plane,
                                                       layout_.ray_planes[move]);
    if (moves_[move].keeps_shape) job.same_shape.push_back(job.by_move[move]);
  }
}

void BlockFiller::aim_rays(int plane, const TierSweep::Block& block) {
  PlaneJob& job = job_.planes[plane];
  const int next = seats_.plane_at(plane + 1);
  job.same_shape_rays.clear();
  for (std::size_t move = 0; move < moves_.size(); ++move) {
    const std::size_t ray_plane = layout_.ray_planes[move];
    Word* ray = ray_plane == 0 ? inner_ray(next, move)
                               : reinterpret_cast<Word*>(block.data) +
                                     layout_.plane_offset(shape(), next, ray_plane);
    if (!moves_[move].keeps_shape) {
      job.ray_by_move[move] = ray;
    } else if (has_parent(block.counts, move)) {
      job.same_shape_rays.push_back({ray, job.by_move[move]});
    }
  }
}

Word* BlockFiller::inner_ray(int plane, std::size_t move) {
  return inner_rays_[move].data() + kLanes + plane * shape().plane_words();
}

bool BlockFiller::has_parent(const Counts& counts, std::size_t move) const {
  const Counts& shift = layout_.space.lattice.shifts[move];
  return std::equal(counts.begin(), counts.end(), shift.begin(), std::greater_equal<>());
}

// With no child set, a plane that flips gets a 1: right for the last move in normal play. Every
// other case has to know which positions are ends, but few blocks hold any.
const Word* BlockFiller::find_ends(const TierSweep::Block& block) {
  if (seats_.period() == 1 && !layout_.misere) return nullptr;
  for (std::size_t move = 0; move < moves_.size(); ++move) {
    if (block.children[move] != nullptr && moves_[move].takes_nothing_low) return nullptr;
  }
  std::vector<std::size_t> possible;
  for (std::size_t move = 0; move < moves_.size(); ++move) {
    if (block.children[move] != nullptr) possible.push_back(move);
  }
  return plan_.ends(possible);
}

}  // namespace zeck
