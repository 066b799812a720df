// A block's shape and the game's moves, compiled to a flat list of vector loads.
//
// All blocks of a cell have one shape, so the geometry is worked out once for them all, and the
// kernel that runs the plan knows nothing of it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "solve/bits/block_shape.hpp"
#include "solve/tiers.hpp"

namespace zeck {

class BlockPlan {
 public:
  // Some lanes of a child's line, to be shifted and ORed into a step.
  struct Read {
    std::int32_t offset;  // in the child's plane
    std::uint16_t move;
    std::uint8_t lanes;  // the first lane that exists * (kLanes + 1) + the lane past the last
    std::uint8_t shift;
  };

  enum Direction : std::size_t { kStraight, kRight, kLeft, kDirections };

  // Up to kLanes words of a line. Its reads follow those of the step before, by direction.
  struct Step {
    std::uint32_t offset;
    std::uint16_t reads[kDirections];
    std::uint16_t phase;  // minus the number of the words' lowest bit, modulo the period
  };

  // `period` is 1 unless the planes are skewed along the rows.
  BlockPlan(const Tiers& tiers, const BlockGeometry& geometry, int period);

  // About the most that a plan takes for a block of these words and lines.
  static double bytes(const Lattice& lattice, double words, double lines);

  // A move that leaves the block's places alone maps it onto one of the same shape, word for word,
  // and needs no plan.
  static bool keeps_shape(const Counts& shift);

  void compile(Count remainder);

  const BlockShape& shape() const { return shapes_.front(); }
  // The shape that a move leads to, which is empty if it needs more than the remainder.
  const BlockShape& child_shape(std::size_t move) const { return shapes_[shape_of_move_[move]]; }
  const std::vector<Step>& steps() const { return steps_; }
  const Read* reads() const { return reads_.data(); }
  // A plane with a bit for every position.
  const Word* positions() const { return positions_.data(); }
  // A plane with a bit wherever none of these moves is legal, given that their higher pieces are
  // there.
  const Word* ends(const std::vector<std::size_t>& moves);

 private:
  // A move shifts a row by some bits, so each word draws on one or two words of the child's row.
  struct Part {
    std::uint16_t move;
    std::uint8_t shift;
    std::size_t shape;
    Count level;
    Count word;
    Count lane;
  };

  struct Source {
    Count first_lane;
    Count end_lane;
    Count origin;
    std::size_t direction;
    std::uint16_t move;
    std::uint8_t shift;
  };

  void add_parts(std::size_t move);
  void compile_line(const BlockShape::Line& line);

  const Tiers& tiers_;
  const BlockGeometry& geometry_;
  int period_;
  std::vector<Count> remainder_changes_{0};  // one for each shape
  std::vector<std::size_t> shape_of_move_;
  std::vector<Part> parts_[kDirections];

  std::optional<Count> remainder_;
  std::vector<BlockShape> shapes_;
  std::vector<Word> row_bits_;  // by what is left for a word
  std::vector<Source> sources_;
  std::vector<Step> steps_;
  std::vector<Read> reads_;
  std::size_t read_count_ = 0;
  std::vector<Word> positions_;
  std::vector<Word> ends_;
};

}  // namespace zeck
