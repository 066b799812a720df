#include "faces/settings/settings.hpp"

#include "base/numerals/syntax.hpp"
#include "base/support/errors.hpp"
#include "base/support/text.hpp"

namespace zeck {
namespace {

using Kind = Setting::Kind;

constexpr Count kMaxListed = 1'000'000'000;

Solver read_solver(Settings& given) {
  const auto name =
      given.text({"solver", Kind::kWord, "NAME", "auto (the default), plain or tuned"});
  const std::string word = lower_case(trim(name.value_or("auto")));
  if (word == "plain" || word == "tuned") return word == "plain" ? Solver::kPlain : Solver::kTuned;
  if (word != "auto")
    fail("{} is auto, plain or tuned, not {}", given.spelled("solver"), quote(word));
  return Solver::kAutomatic;
}

ProofMethod read_proof_method(Settings& given) {
  const auto name =
      given.text({"method", Kind::kWord, "METHOD",
                  "stealing, strategy, weights or family (by default, all are tried)"});
  const std::string word = lower_case(trim(name.value_or("auto")));
  if (word == "stealing") return ProofMethod::kStealing;
  if (word == "strategy") return ProofMethod::kStrategy;
  if (word == "weights") return ProofMethod::kWeights;
  if (word == "family") return ProofMethod::kFamily;
  if (word != "auto")
    fail("{} is auto, stealing, strategy, weights or family, not {}", given.spelled("method"),
         quote(word));
  return ProofMethod::kAny;
}

nim::Method read_method(Settings& given) {
  const char* help = "rules (search only) or theory (the default where it applies)";
  return nim::parse_method(given.text({"method", Kind::kWord, "METHOD", help}).value_or("auto"));
}

}  // namespace

bool Settings::flag(const char* name, const char* help) {
  return text({name, Kind::kFlag, "", help}).has_value();
}

std::optional<Count> Settings::count(const char* name, const char* value_name, const char* help,
                                     Count least, Count most) {
  const std::optional<std::string> digits = text({name, Kind::kNumber, value_name, help});
  return digits ? std::optional(parse_count(*digits, spelled(name), least, most)) : std::nullopt;
}

int read_seat(Settings& given, const Game& game) {
  const Count turn =
      given.count("turn", "K", "The seat that moves first (default 1)", 1).value_or(1);
  if (turn > game.seats.size()) {
    fail("{} is {}, but {} has only {} seats", given.spelled("turn"), turn, game.seats.str(),
         game.seats.size());
  }
  return static_cast<int>(turn - 1);
}

SolveOptions read_solve(Settings& given) {
  SolveOptions options;
  options.stats = given.flag("stats", "Count the reachable positions, and the losing ones");
  options.grundy = given.flag("grundy", "Give the Grundy value");
  options.first_mistake =
      given.flag("first_mistake", "Find how soon the winner can throw the win away");
  options.verify =
      given.flag("verify", "Check sampled positions against their children by the plain rules");
  options.solver = read_solver(given);
  options.checkpoint =
      given.text({"checkpoint", Kind::kFile, "FILE", "Save the work here, and resume from it"})
          .value_or("");
  options.checkpoint_seconds = given
                                   .seconds({"checkpoint_every", Kind::kNumber, "TIME",
                                             "The time between saves (default 10min)"})
                                   .value_or(options.checkpoint_seconds);
  return options;
}

PositionQuery read_positions(Settings& given) {
  return {.only_losing = given.flag("losing", "Only positions where the mover cannot force a win"),
          .grundy = given.flag("grundy", "Add each position's Grundy value"),
          .moves_left = given.flag("moves_left", "Add the number of moves left under best play")};
}

// A bound by itself lifts the default time, so that the result does not depend on the machine.
ProofLimits read_prove(Settings& given) {
  const auto bound = given.count(
      "bound", "N", "Give up past this bound; by itself it lifts the time limit", 1, kMaxBound);
  const auto seconds = given.seconds({"time", Kind::kNumber, "SECONDS",
                                      "Give up on a game after searching this long (default 10)"});
  return {bound.value_or(kMaxBound), seconds || bound ? seconds : ProofLimits().seconds,
          read_proof_method(given),
          given.flag("lengths", "Prove the shortest game's length, and a bound on the longest")};
}

LengthOptions read_lengths(Settings& given) {
  const char* measures = "What is equally likely: legal moves (moves, the default) or whole games";
  return {
      .measure =
          parse_measure(given.text({"measure", Kind::kWord, "NAME", measures}).value_or("moves")),
      .moments = !given.flag("extremes", "Only the shortest and longest length, which is quicker"),
      .count = given.flag("count", "Count the games"),
      .distribution = given.flag("distribution", "The whole law, and its distance from a Gaussian"),
      .exact = given.flag("exact", "Give fractions too; for small n"),
      .examples = given.flag("show", "Print a shortest and a longest game")};
}

SimulationSettings read_simulate(Settings& given) {
  return {
      given.count("games", "COUNT", "How many to play (default 10,000, or 1 to show)", 1,
                  kMaxSimulatedGames),
      static_cast<std::uint64_t>(
          given.count("seed", "SEED", "The same seed gives the same games (default 1)", 0, kMaxSeed)
              .value_or(1)),
      given.flag("show", "Print the first game")};
}

SimulationOptions SimulationSettings::options(const Game& game, const Lineup& lineup) const {
  const bool is_one = show || lineup.is_deterministic(game.seats);
  return {games.value_or(is_one ? 1 : SimulationOptions().games), seed, lineup};
}

picture::TreeOptions read_tree(Settings& given) {
  return {given.flag("strategy_only", "Keep just the winner's strategy"),
          given.count("depth", "D", "Stop after D moves", 0)};
}

picture::MapOptions read_map(Settings& given) {
  return {.x_term = given.count("across", "TERM",
                                "The term counted across (default: the smallest that is free)", 1),
          .y_term = given.count("up", "TERM", "The term counted upwards (default: the next)", 1),
          .x_last = given.count("width", "N", "The last count across", 0),
          .y_last = given.count("height", "N", "The last count upwards", 0)};
}

nim::SolveOptions read_nim_solve(Settings& given) {
  nim::SolveOptions options{read_method(given)};
  options.grundy = given.flag("grundy", "Also give the Grundy value");
  options.limit =
      given.count("limit", "N", "The most winning takes to list (default 100)", 1, kMaxListed)
          .value_or(options.limit);
  return options;
}

std::uint64_t read_proof_terms(Settings& given) {
  return given.count("proof_terms", "N", "Give up a proof after N terms (default 2e7)", 1)
      .value_or(nim::CensusOptions().proof_terms);
}

nim::CensusOptions read_census(Settings& given) {
  nim::CensusOptions options;
  const auto to = given.text({"to", Kind::kNumber, "N", "The last heap to list (default 20000)"});
  if (to) options.to = parse_natural(*to, given.spelled("to"));
  options.method = read_method(given);
  options.proof_terms = read_proof_terms(given);
  return options;
}

std::optional<Count> read_offset(Settings& given) {
  return given.count("offset", "K", "The first index of a b-file that lists (default 1)",
                     -kMaxTotal);
}

std::size_t read_numeral(Settings& given) {
  const auto limit = given.count("limit", "K", "List only the K smallest pieces", 1, kMaxListed);
  return limit ? *limit : nim::kNoLimit;
}

}  // namespace zeck
