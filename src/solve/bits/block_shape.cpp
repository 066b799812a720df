#include "solve/bits/block_shape.hpp"

#include <algorithm>

#include "solve/partitions.hpp"

namespace zeck {

BlockGeometry::BlockGeometry(const Lattice& lattice, Count longest_row)
    : rises_(lattice.rises),
      value1_(lattice.values[1]),
      value2_(lattice.values[2]),
      value3_(lattice.values[3]),
      longest_row_(longest_row) {
  const Count sign = rises_ ? 1 : -1;
  for (const Counts& shift : lattice.shifts) {
    if (top_place(shift) != 3) continue;
    // The least slope at which the move goes up a level.
    slope_ = std::max(slope_, (sign * shift[3] - sign * shift[2]) / (sign * shift[3]));
  }
  lane_value_ = value3_ - slope_ * value2_;
}

Word BlockGeometry::bits_between(Count word, Count least, Count most) const {
  const Count low = std::max<Count>(least - word * kWordBits, 0);
  const Count high = std::min(most - word * kWordBits, kWordBits - 1);
  if (low > high) return 0;
  return ~Word{0} >> (kWordBits - 1 - (high - low)) << (rises_ ? kWordBits - 1 - high : low);
}

std::vector<std::uint64_t> BlockGeometry::block_words(Count most_remainder) const {
  // Each further word of a row acts as one more piece, of this value.
  const Count word_value = kWordBits * value1_;
  auto words = partition_counts<std::uint64_t>({1, value2_, value3_, word_value}, most_remainder);
  const Count past_longest = (longest_row_ / kWordBits + 1) * word_value;
  for (Count remainder = most_remainder; remainder >= past_longest; --remainder) {
    words[remainder] -= words[remainder - past_longest];
  }
  return words;
}

Count BlockGeometry::last_level(Count remainder) const {
  return remainder < 0 ? -1 : std::max(remainder / value2_, slope_ * remainder / value3_);
}

Count BlockGeometry::most_lines(Count remainder) const {
  return (last_level(remainder) + 1) *
         (std::min(remainder / value1_, longest_row_) / kWordBits + 1);
}

void BlockShape::lay_out(const BlockGeometry& geometry, Count remainder) {
  const Count slope = geometry.slope_;
  const Count lane_value = geometry.lane_value_;
  const Count last_level = geometry.last_level(remainder);
  lines_.clear();
  levels_.assign(last_level + 1, {});
  for (Count level = 0; level <= last_level; ++level) {
    levels_[level].word0_line = std::ssize(lines_);
    Count last_lane = slope > 0 ? level / slope : remainder;
    for (Count word = 0; word * kWordBits <= geometry.longest_row_; ++word) {
      // The word exists in the lanes x with lane_value * x <= room.
      const Count room =
          geometry.row_remainder(remainder, level, 0) - word * kWordBits * geometry.value1_;
      if (room < 0 && lane_value >= 0) break;
      if (lane_value > 0) last_lane = std::min(last_lane, room / lane_value);
      const Count first_lane = room < 0 ? (room + lane_value + 1) / lane_value : 0;
      if (first_lane > last_lane) break;
      lines_.push_back({level, word, first_lane, last_lane + 1});
      ++levels_[level].words;
    }
  }

  word_step_ = geometry.rises_ ? -1 : 1;
  if (geometry.rises_) {
    std::reverse(lines_.begin(), lines_.end());
    for (Level& level : levels_) level.word0_line = std::ssize(lines_) - 1 - level.word0_line;
  }
  words_ = 0;
  for (Line& line : lines_) {
    line.origin = words_ - line.first_lane;
    words_ += line.end_lane - line.first_lane;
  }
}

}  // namespace zeck
