// Where each position of a block has its bit.
//
// A block spans four places. The ones, at place 0, take up whatever the others leave. A *row* runs
// over the count at place 1, a bit for each position. Places 2 and 3 pick the row. Rows on one
// *level*, count2 + slope * count3, never lead to each other, so a *line*, which is one word of
// each of them, can be solved a vector at a time. Lines are stored in the order of solving.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "solve/lattice.hpp"

namespace zeck {

using Word = std::uint64_t;
inline constexpr Count kWordBits = 64;
// The words solved at once. A plane of bits ends in this many spare words, to take the overspill.
inline constexpr Count kLanes = 8;
inline constexpr std::size_t kBlockDepth = 4;

// What the shapes of one lattice's blocks have in common.
class BlockGeometry {
 public:
  // No row goes past the count `longest_row`.
  BlockGeometry(const Lattice& lattice, Count longest_row);

  Count level_of(Count count2, Count count3) const { return count2 + slope_ * count3; }
  // What is left of a remainder for the row at this level and lane, the lane being count3.
  Count row_remainder(Count remainder, Count level, Count lane) const {
    return remainder - value2_ * level - lane_value_ * lane;
  }

  // Bits are numbered so that the move within a row leads to the next lower bit, which is the way
  // a carry can pass its outcome on. So they run against the count if the lattice rises.
  bool rises() const { return rises_; }
  Count bit_number(Count count1) const { return rises_ ? -count1 - 1 : count1; }
  // The bits of a row's word that hold the counts from `least` to `most`.
  Word bits_between(Count word, Count least, Count most) const;
  Count longest_row() const { return longest_row_; }
  Count value1() const { return value1_; }

  // The words in a block of each remainder.
  std::vector<std::uint64_t> block_words(Count most_remainder) const;
  Count last_level(Count remainder) const;
  Count most_lines(Count remainder) const;

 private:
  friend class BlockShape;

  bool rises_;
  Count value1_;
  Count value2_;
  Count value3_;
  Count longest_row_;
  Count slope_ = 0;
  Count lane_value_ = 0;
};

class BlockShape {
 public:
  struct Line {
    Count level = 0;
    Count word = 0;
    Count first_lane = 0;
    Count end_lane = 0;
    Count origin = 0;  // the word of lane x is at origin + x
  };

  // A negative remainder gives the empty shape.
  void lay_out(const BlockGeometry& geometry, Count remainder);

  Count words() const { return words_; }
  // The words from one plane of bits to the next.
  Count plane_words() const { return words_ + kLanes; }
  // In the order of solving.
  const std::vector<Line>& lines() const { return lines_; }

  // Null if the block has no such line.
  const Line* line(Count level, Count word) const {
    if (level < 0 || level >= std::ssize(levels_)) return nullptr;
    const Level& found = levels_[level];
    if (word < 0 || word >= found.words) return nullptr;
    return &lines_[found.word0_line + word * word_step_];
  }

 private:
  struct Level {
    Count word0_line = 0;
    Count words = 0;
  };

  std::vector<Line> lines_;
  std::vector<Level> levels_;
  Count word_step_ = 1;
  Count words_ = 0;
};

}  // namespace zeck
