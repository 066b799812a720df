#include "solve/bits/block_plan.hpp"

#include <algorithm>

namespace zeck {

BlockPlan::BlockPlan(const Tiers& tiers, const BlockGeometry& geometry, int period)
    : tiers_(tiers), geometry_(geometry), period_(period) {
  for (std::size_t move = 0; move < tiers.steps().size(); ++move) {
    const Count change = tiers.steps()[move].remainder;
    const auto known = std::find(remainder_changes_.begin(), remainder_changes_.end(), change);
    shape_of_move_.push_back(known - remainder_changes_.begin());
    if (known == remainder_changes_.end()) remainder_changes_.push_back(change);
    if (!keeps_shape(tiers.lattice().shifts[move])) add_parts(move);
  }
  shapes_.resize(remainder_changes_.size());
  const Count most_left = std::min(tiers.lattice().total, (kWordBits - 1) * geometry.value1());
  for (Count left = 0; left <= most_left; ++left) {
    row_bits_.push_back(geometry.bits_between(0, 0, left / geometry.value1()));
  }
}

double BlockPlan::bytes(const Lattice& lattice, double words, double lines) {
  const auto moves =
      static_cast<double>(std::count_if(lattice.shifts.begin(), lattice.shifts.end(),
                                        [](const Counts& shift) { return !keeps_shape(shift); }));
  const double steps = words / kLanes + lines;
  return steps * (sizeof(Step) + 2 * moves * sizeof(Read)) + 2 * words * sizeof(Word) +
         lines * (moves + 1) * sizeof(BlockShape::Line);
}

bool BlockPlan::keeps_shape(const Counts& shift) {
  return std::all_of(shift.begin(), shift.begin() + kBlockDepth, [](Count c) { return c == 0; });
}

void BlockPlan::add_parts(std::size_t move) {
  const Counts& shift = tiers_.lattice().shifts[move];
  const Count bits = geometry_.bit_number(shift[1]) - geometry_.bit_number(0);
  const Count within_word = (bits % kWordBits + kWordBits) % kWordBits;
  const Count words = (bits - within_word) / kWordBits;
  const auto add = [&](Direction direction, Count amount, Count words_away) {
    parts_[direction].push_back({static_cast<std::uint16_t>(move),
                                 static_cast<std::uint8_t>(amount), shape_of_move_[move],
                                 geometry_.level_of(shift[2], shift[3]),
                                 geometry_.rises() ? -words_away : words_away, shift[3]});
  };
  add(within_word == 0 ? kStraight : kRight, within_word, words);
  // Inside a word, the move within the row is the kernel's business.
  if (within_word != 0 && top_place(shift) > 1) add(kLeft, kWordBits - within_word, words + 1);
}

void BlockPlan::compile(Count remainder) {
  if (remainder_ == remainder) return;
  remainder_ = remainder;
  for (std::size_t index = 0; index < shapes_.size(); ++index) {
    const Count child = remainder + remainder_changes_[index];
    shapes_[index].lay_out(geometry_, child <= tiers_.lattice().total ? child : -1);
  }
  steps_.clear();
  read_count_ = 0;
  positions_.resize(shape().plane_words());
  for (const BlockShape::Line& line : shape().lines()) compile_line(line);
}

void BlockPlan::compile_line(const BlockShape::Line& line) {
  const Word allowed = geometry_.bits_between(line.word, 0, geometry_.longest_row());
  const Count word_remainder = *remainder_ - line.word * kWordBits * geometry_.value1();
  for (Count lane = line.first_lane; lane < line.end_lane; ++lane) {
    const Count left = geometry_.row_remainder(word_remainder, line.level, lane);
    positions_[line.origin + lane] =
        allowed & row_bits_[std::min<Count>(left, std::ssize(row_bits_) - 1)];
  }

  // Each part's child line, with its lanes numbered as in this line.
  sources_.clear();
  for (std::size_t direction = 0; direction < kDirections; ++direction) {
    for (const Part& part : parts_[direction]) {
      const auto* child = shapes_[part.shape].line(line.level + part.level, line.word + part.word);
      if (child == nullptr) continue;
      sources_.push_back({child->first_lane - part.lane,
                          std::min(child->end_lane - part.lane, line.end_lane),
                          child->origin + part.lane, direction, part.move, part.shift});
    }
  }

  const Count lowest_bit = geometry_.rises() ? -(line.word + 1) * kWordBits : line.word * kWordBits;
  const Count phase = period_ == 1 ? 0 : (-lowest_bit % period_ + period_) % period_;
  for (Count lane = line.first_lane; lane < line.end_lane; lane += kLanes) {
    if (reads_.size() < read_count_ + sources_.size())
      reads_.resize(read_count_ + 1024 + sources_.size());
    Step& step = steps_.emplace_back();
    step.offset = static_cast<std::uint32_t>(line.origin + lane);
    step.phase = static_cast<std::uint16_t>(phase);
    for (const Source& source : sources_) {
      const Count first = std::max<Count>(source.first_lane - lane, 0);
      const Count end = std::min(source.end_lane - lane, kLanes);
      if (first >= end) continue;
      reads_[read_count_++] = {static_cast<std::int32_t>(source.origin + lane), source.move,
                               static_cast<std::uint8_t>(first * (kLanes + 1) + end), source.shift};
      ++step.reads[source.direction];
    }
  }
}

const Word* BlockPlan::ends(const std::vector<std::size_t>& moves) {
  ends_ = positions_;
  for (const BlockShape::Line& line : shape().lines()) {
    for (Count lane = line.first_lane; lane < line.end_lane; ++lane) {
      const Count count2 = line.level - geometry_.level_of(0, lane);
      const Count left = geometry_.row_remainder(*remainder_, line.level, lane);
      Word& bits = ends_[line.origin + lane];
      for (auto move = moves.rbegin(); move != moves.rend() && bits != 0; ++move) {
        const Counts& shift = tiers_.lattice().shifts[*move];
        if (lane + shift[3] < 0 || count2 + shift[2] < 0 || left + shift[0] < 0) continue;
        bits &=
            ~geometry_.bits_between(line.word, -shift[1], (left + shift[0]) / geometry_.value1());
      }
    }
  }
  return ends_.data();
}

}  // namespace zeck
