#include "cli/strategy_options.hpp"

#include <algorithm>

#include "cli/game_options.hpp"
#include "game/rules_file.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace zeck::cli {
namespace {

// The team of `B=greedy`.
std::optional<char> labelled_team(const std::string& text) {
  const std::vector<std::string> sides = split(upper_case(text), "=");
  if (sides.size() < 2 || sides[0].size() != 1) return std::nullopt;
  return sides[0][0] >= 'A' && sides[0][0] <= 'Z' ? std::optional(sides[0][0]) : std::nullopt;
}

// `A=perfect,B=random` and `perfect,random` each stand for two uses of the option.
std::vector<std::string> strategy_texts(const Invocation& call) {
  const auto is_word = [](const std::string& part) {
    return !part.empty() &&
           lower_case(part).find_first_not_of("abcdefghijklmnopqrstuvwxyz-_ ") == std::string::npos;
  };
  std::vector<std::string> texts;
  for (const std::string& value : call.values("--strategy")) {
    const std::vector<std::string> parts = split(value, ",");
    const bool several = std::all_of(parts.begin(), parts.end(), labelled_team) ||
                         std::all_of(parts.begin(), parts.end(), is_word);
    if (several) {
      texts.insert(texts.end(), parts.begin(), parts.end());
    } else {
      texts.push_back(value);
    }
  }
  return texts;
}

}  // namespace

Options lineup_options() {
  return {{"--strategy", "[TEAM=]NAME",
           fmt::format("{}, a list of moves, or @FILE; for all, or once for each team",
                       join(Strategy::names(), ", ")),
           true}};
}

Strategy typed_strategy(const std::string& text) {
  if (!trim(text).starts_with('@')) return Strategy::parse(text);
  const std::string path(trim(text).substr(1));
  return Strategy::parse(read_file(path, kMaxRulesBytes), path);
}

Lineup chosen_lineup(const Invocation& call, const Game& game) {
  const std::string teams = game.seats.team_letters();
  Lineup lineup;
  std::vector<Strategy> unlabelled;
  for (const std::string& text : strategy_texts(call)) {
    const std::optional<char> team = labelled_team(text);
    if (!team) {
      unlabelled.push_back(typed_strategy(text));
    } else if (teams.find(*team) == std::string::npos) {
      fail("--strategy names team {}, and the seats are {}", *team, game.seats.str());
    } else if (!lineup.teams.emplace(*team, typed_strategy(text.substr(text.find('=') + 1)))
                    .second) {
      fail("--strategy names team {} twice", *team);
    }
  }
  if (unlabelled.size() == 1) lineup.others = unlabelled.front();
  if (unlabelled.size() <= 1) return lineup;
  if (unlabelled.size() != teams.size() || !lineup.teams.empty()) {
    fail(
        "give one strategy for all, one for each of the {} teams in turn, or name the teams, as "
        "in --strategy A=perfect",
        teams.size());
  }
  for (std::size_t team = 0; team < teams.size(); ++team) {
    lineup.teams[teams[team]] = unlabelled[team];
  }
  return lineup;
}

PlayStarts::PlayStarts(const Invocation& call) : call_(call) {
  if (call.has("--position")) {
    if (!call.operands.empty()) fail("give n or --position, not both");
    position_ = chosen_position(call);
    return;
  }
  if (call.has("--turn")) fail("--turn goes with --position");
  sizes_ = chosen_sizes(call);
}

Count PlayStarts::count() const { return position_ ? 1 : size_count(sizes_); }

Count PlayStarts::largest() const {
  Count most = position_ ? position_->total() : 0;
  for (const Range& range : sizes_) most = std::max(most, range.last);
  return most;
}

void PlayStarts::for_each(
    const Game& game, const std::function<void(const PlayStart&, const Position&)>& visit) const {
  if (position_) visit({position_->total(), position_, chosen_seat(call_, game)}, *position_);
  for (const Range& range : sizes_) {
    for (Count n = range.first; n <= range.last; ++n) {
      visit({n}, start_position(game, n, call_.context));
    }
  }
}

}  // namespace zeck::cli
