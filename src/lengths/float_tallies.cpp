// The tallies in floating point. A position's law is a mixture of its children's, one move longer.
// Only chances, which are positive, and moments about the mean are added, so little cancels.
#include <cmath>
#include <new>

#include "lengths/tally.hpp"
#include "zeck/lengths.hpp"

namespace zeck {
namespace {

// Under the measure `moves`, every child weighs the same.
struct EvenWeight {
  static EvenWeight above(Children /*children*/, std::size_t /*offset*/) { return {}; }

  class Shares {
   public:
    Shares(const EvenWeight& /*whole*/, std::size_t children)
        : share_(1 / static_cast<double>(children)) {}
    double of(const EvenWeight& /*child*/) const { return share_; }

   private:
    double share_;
  };
};

// Under the measure `games`, a child weighs as much as its number of games. That soon overflows a
// double, so it is kept as `digits * kUnit^scale`, with `digits` from 1 to kUnit.
struct GamesWeight {
  static constexpr double kUnit = 0x1p400;

  double digits = 1;
  std::int64_t scale = 0;

  double at_scale(std::int64_t higher) const {
    double value = digits;
    for (std::int64_t step = scale; step < higher && value != 0; ++step) value /= kUnit;
    return value;
  }

  // `offset` is where a slot keeps its weight.
  static GamesWeight above(Children children, std::size_t offset) {
    if (children.empty()) return {};
    GamesWeight sum{0, 0};
    for (const std::byte* child : children) {
      const auto& part = slot_as<GamesWeight>(child + offset);
      const std::int64_t common = std::max(sum.scale, part.scale);
      sum = {sum.at_scale(common) + part.at_scale(common), common};
    }
    return sum.digits < kUnit ? sum : GamesWeight{sum.digits / kUnit, sum.scale + 1};
  }

  class Shares {
   public:
    Shares(const GamesWeight& whole, std::size_t /*children*/)
        : inverse_(1 / whole.digits), scale_(whole.scale) {}
    double of(const GamesWeight& child) const { return child.at_scale(scale_) * inverse_; }

   private:
    double inverse_;
    std::int64_t scale_;
  };
};

class ExtremesTally : public Tally {
 public:
  std::size_t slot_bytes() const override { return sizeof(Extremes); }
  void fill(std::byte* slot, Children children, Store& /*store*/) const override {
    new (slot) Extremes(extremes_above(children));
  }
};

template <typename Weight>
class MomentsTally : public Tally {
 public:
  explicit MomentsTally(int seats) : seats_(seats) {}

  std::size_t slot_bytes() const override { return sizeof(Slot) + seats_ * sizeof(double); }

  void fill(std::byte* slot, Children children, Store& /*store*/) const override {
    Slot own{extremes_above(children), Weight::above(children, offsetof(Slot, weight))};
    auto* const residues = reinterpret_cast<double*>(slot + sizeof(Slot));
    if (children.empty()) {
      std::fill_n(residues, seats_, 0);
      residues[0] = 1;
    } else {
      const typename Weight::Shares shares(own.weight, children.size());
      mix_moments(own, children, shares);
      for (std::size_t residue = 0; residue < seats_; ++residue) {
        double chance = 0;
        for (const std::byte* child : children) {
          chance += shares.of(slot_as<Slot>(child).weight) * residues_of(child)[residue];
        }
        residues[residue + 1 == seats_ ? 0 : residue + 1] = chance;
      }
    }
    new (slot) Slot(own);
  }

  void read(const std::byte* slot, const std::string& winners, Lengths& result) const override {
    const auto& own = slot_as<Slot>(slot);
    if (own.extremes.shortest == own.extremes.longest) {
      result.moments = {static_cast<double>(own.extremes.shortest), 0};
    } else {
      result.moments = {own.mean, own.second, own.third / own.second / std::sqrt(own.second),
                        own.fourth / own.second / own.second - 3};
    }
    for (std::size_t residue = 0; residue < seats_; ++residue) {
      result.win_chance[winners[residue]] += residues_of(slot)[residue];
    }
  }

 private:
  // The chance of each residue follows it.
  struct Slot {
    Extremes extremes;
    [[no_unique_address]] Weight weight;
    double mean = 0;
    double second = 0;
    double third = 0;
    double fourth = 0;
  };

  static const double* residues_of(const std::byte* slot) {
    return reinterpret_cast<const double*>(slot + sizeof(Slot));
  }

  static void mix_moments(Slot& own, Children children, const typename Weight::Shares& shares) {
    // The shares sum to 1 only roughly, so they are applied to differences and not to the means.
    const double origin = slot_as<Slot>(children.front()).mean;
    double lead = 0;
    for (const std::byte* child : children.subspan(1)) {
      const auto& part = slot_as<Slot>(child);
      lead += shares.of(part.weight) * (part.mean - origin);
    }
    for (const std::byte* child : children) {
      const auto& part = slot_as<Slot>(child);
      const double share = shares.of(part.weight);
      const double gap = part.mean - origin - lead;
      const double square = gap * gap;
      own.second += share * (part.second + square);
      own.third += share * (part.third + gap * (3 * part.second + square));
      own.fourth +=
          share * (part.fourth + 4 * gap * part.third + square * (6 * part.second + square));
    }
    own.mean = origin + lead + 1;
  }

  std::size_t seats_;
};

template <typename Weight>
class DistributionTally : public Tally {
 public:
  std::size_t slot_bytes() const override { return sizeof(Slot); }
  double stored_bytes(const TypicalSizes& sizes) const override {
    return sizeof(double) * sizes.lengths;
  }

  void fill(std::byte* slot, Children children, Store& store) const override {
    const Extremes extremes = extremes_above(children);
    const Weight weight = Weight::above(children, offsetof(Slot, weight));
    auto* const chances = store.make_array<double>(width(extremes));
    new (slot) Slot{extremes, weight, chances};
    if (children.empty()) {
      chances[0] = 1;
      return;
    }
    const typename Weight::Shares shares(weight, children.size());
    for (const std::byte* child : children) {
      const auto& part = slot_as<Slot>(child);
      const double share = shares.of(part.weight);
      double* const into = chances + (part.extremes.shortest + 1 - extremes.shortest);
      const double* const from = part.chances;
      for (std::size_t at = 0; at < width(part.extremes); ++at) into[at] += share * from[at];
    }
    // Subnormal numbers are slow, and have few digits.
    for (std::size_t at = width(extremes); at-- > 0 && chances[at] < kNegligible;) chances[at] = 0;
    for (std::size_t at = 0; chances[at] < kNegligible; ++at) chances[at] = 0;
  }

  void read(const std::byte* slot, const std::string& winners, Lengths& result) const override {
    const auto& own = slot_as<Slot>(slot);
    for (std::size_t at = 0; at < width(own.extremes); ++at) {
      const std::size_t length = own.extremes.shortest + at;
      if (own.chances[at] >= kLeastChance) result.distribution[length] = own.chances[at];
      result.win_chance[winners[length % winners.size()]] += own.chances[at];
    }
    result.moments = moments_of(result.distribution);
  }

 private:
  static constexpr double kNegligible = 1e-305;

  struct Slot {
    Extremes extremes;
    [[no_unique_address]] Weight weight;
    const double* chances;
  };

  static std::size_t width(Extremes extremes) { return extremes.longest - extremes.shortest + 1; }
};

}  // namespace

std::unique_ptr<Tally> extremes_tally() { return std::make_unique<ExtremesTally>(); }

std::unique_ptr<Tally> moments_tally(Measure measure, int seats) {
  if (measure == Measure::kGames) return std::make_unique<MomentsTally<GamesWeight>>(seats);
  return std::make_unique<MomentsTally<EvenWeight>>(seats);
}

std::unique_ptr<Tally> distribution_tally(Measure measure) {
  if (measure == Measure::kGames) return std::make_unique<DistributionTally<GamesWeight>>();
  return std::make_unique<DistributionTally<EvenWeight>>();
}

}  // namespace zeck
