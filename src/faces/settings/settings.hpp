// The settings of each task, declared once for every face. A face says what its user has given, and
// `read_*` turns that into the library's options. Asking a face that only takes notes lists them.
#pragma once

#include <optional>
#include <string>

#include "zeck/lengths.hpp"
#include "zeck/nim.hpp"
#include "zeck/picture.hpp"
#include "zeck/prove.hpp"
#include "zeck/solve.hpp"

namespace zeck {

struct Setting {
  enum class Kind { kFlag, kNumber, kWord, kFile };
  std::string name;  // such as `first_mistake`
  Kind kind;
  std::string value_name;
  std::string help;
};

class Settings {
 public:
  virtual ~Settings() = default;

  // Nothing if it was not given, or is a flag that is off.
  virtual std::optional<std::string> text(const Setting& setting) = 0;
  virtual std::optional<double> seconds(const Setting& setting) = 0;
  // The name as the user would type it.
  virtual std::string spelled(const std::string& name) const { return name; }

  bool flag(const char* name, const char* help);
  std::optional<Count> count(const char* name, const char* value_name, const char* help,
                             Count least, Count most = kMaxTotal);
};

// The seat that moves first, counting from 0.
int read_seat(Settings& given, const Game& game);
SolveOptions read_solve(Settings& given);
PositionQuery read_positions(Settings& given);
ProofLimits read_prove(Settings& given);
LengthOptions read_lengths(Settings& given);
picture::TreeOptions read_tree(Settings& given);
picture::MapOptions read_map(Settings& given);
nim::SolveOptions read_nim_solve(Settings& given);
std::uint64_t read_proof_terms(Settings& given);
nim::CensusOptions read_census(Settings& given);
// How many of a numeral's pieces to list.
std::size_t read_numeral(Settings& given);
// The first index of a b-file that lists.
std::optional<Count> read_offset(Settings& given);

struct SimulationSettings {
  std::optional<Count> games;
  std::uint64_t seed = 1;
  bool show = false;

  // One game is enough if it is to be shown, or is the only one possible.
  SimulationOptions options(const Game& game, const Lineup& lineup) const;
};
SimulationSettings read_simulate(Settings& given);

}  // namespace zeck
