#include <algorithm>
#include <utility>

#include "base/support/errors.hpp"
#include "base/support/monitor.hpp"
#include "base/support/text.hpp"
#include "games/pieces/arenas.hpp"
#include "studies/play/referee.hpp"
#include "studies/strategies/players.hpp"
#include "studies/strategies/random_stream.hpp"

namespace zeck::play {
namespace {

// From 0 to `sides - 1`. The 64 spare bits keep each chance right to within 2^-64.
BigInt roll(RandomStream& random, const BigInt& sides) {
  constexpr unsigned kBitsPerRoll = 32;
  BigInt bits = 0;
  for (unsigned filled = 0; filled <= msb(sides) + 64; filled += kBitsPerRoll) {
    bits = (bits << kBitsPerRoll) + random.below(std::uint64_t{1} << kBitsPerRoll);
  }
  return bits % sides;
}

BigTurn random_move(const std::vector<Choice>& choices, RandomStream& random) {
  BigInt count = 0;
  for (const Choice& choice : choices) count += choice.most;
  BigInt passed = roll(random, count);
  auto choice = choices.begin();
  for (; passed >= choice->most; ++choice) passed -= choice->most;
  return {choice->move, passed + 1};
}

void require_unfinished(const Match& match) {
  if (match.is_over()) fail("the game is over");
}

}  // namespace

Player parse_player(std::string_view text) {
  for (const Player player : {Player::kPerson, Player::kPerfect, Player::kRandom}) {
    if (lower_case(trim(text)) == player_name(player)) return player;
  }
  fail("unknown player {}; the players are person, perfect and random", quote(text));
}

std::string player_name(Player player) {
  if (player == Player::kPerson) return "person";
  if (player == Player::kStrategy) return "strategy";
  return player == Player::kPerfect ? "perfect" : "random";
}

struct Match::Table {
  Table(std::shared_ptr<const Arena> game, State start, const Options& options, Context resources)
      : arena(std::move(game)),
        seats(arena->seats()),
        strategies(*arena, start, options.lineup, resources),  // refuses endless play
        players(options.players),
        seed(options.seed),
        lineup(options.lineup),
        context(std::move(resources)),
        states{std::move(start)} {
    if (std::ssize(players) > seats.size()) {
      fail("there are {} players for {} seats", players.size(), seats.size());
    }
    players.resize(seats.size(), Player::kPerson);
  }

  void appoint(std::unique_ptr<Referee> judge) {
    referee = std::move(judge);
    if (has(Player::kPerfect)) referee->solve();
  }
  const State& now() const { return states[made]; }
  bool has(Player player) const { return std::count(players.begin(), players.end(), player) > 0; }
  Player& player(int seat) {
    seats.require_seat(seat);
    return players[seat];
  }
  // Whether undo and redo stop after so many moves.
  bool is_stop(std::size_t moves) const {
    return !has(Player::kPerson) || players[states[moves].seat] == Player::kPerson;
  }

  std::shared_ptr<const Arena> arena;
  const Seats& seats;
  Players strategies;
  std::unique_ptr<Referee> referee;
  std::vector<Player> players;
  std::uint64_t seed;
  Lineup lineup;
  Context context;
  std::vector<Step> history;
  std::vector<State> states;  // one more than the history
  std::size_t made = 0;
};

Match::Match(std::shared_ptr<const Arena> arena, const State& start, const Options& options,
             const Context& context)
    : table_(std::make_unique<Table>(std::move(arena), start, options, context)) {
  table_->appoint(std::make_unique<Referee>(*table_->arena, start, context));
}

Match::Match(const Game& game, const Position& start, int seat, const Options& options,
             const Context& context)
    : Match(arena_for(game, start), {arena_for(game, start)->counts_of(start), seat}, options,
            context) {}

Match::Match(const nim::Game& game, const nim::Position& start, const Options& options,
             const Context& context) {
  const auto heaps = std::make_shared<nim::Heaps>(game, start, /*merges=*/false);
  std::unique_ptr<Referee> referee = nim_referee(*heaps, game, start, context);
  table_ = std::make_unique<Table>(heaps, State{heaps->key_of(start)}, options, context);
  table_->appoint(std::move(referee));
}

Match::Match(Match&& other) noexcept = default;
Match& Match::operator=(Match&& other) noexcept = default;
Match::~Match() = default;

const Arena& Match::arena() const { return *table_->arena; }
Player Match::player(int seat) const { return table_->player(seat); }
void Match::set_seed(std::uint64_t seed) { table_->seed = seed; }

const Strategy& Match::strategy(int seat) const {
  table_->player(seat);  // refuses a seat that there is not
  return table_->lineup.of(seats().team_at(seat));
}

void Match::set_player(int seat, Player player) {
  Player& sitting = table_->player(seat);
  if (player == Player::kPerfect) table_->referee->solve();
  sitting = player;
}

const Counts& Match::position() const { return table_->now().position; }
int Match::seat() const { return table_->now().seat; }
std::vector<Choice> Match::choices() const { return arena().choices(position(), seat()); }
bool Match::skips(const BigTurn& move) const { return table_->referee->skips(table_->now(), move); }

std::optional<nim::Position> Match::heaps() const {
  const auto* heaps = dynamic_cast<const nim::Heaps*>(&arena());
  return heaps != nullptr ? std::optional(heaps->position_of(position())) : std::nullopt;
}

Winner Match::winner() {
  return is_over() ? Winner(table_->referee->winner_at_end(table_->now())) : Winner();
}

BigTurn Match::read(std::string_view text) const {
  require_unfinished(*this);
  return table_->referee->read(table_->now(), text);
}

Winner Match::favourite() { return table_->referee->favourite(table_->now()); }

Value Match::value(const BigTurn& move) {
  table_->referee->after(table_->now(), move);
  const Winner after = table_->referee->favourite_after(table_->now(), move);
  if (!after) return Value::kOpen;
  return after == seats().team_at(seat()) ? Value::kWins : Value::kLoses;
}

std::vector<BigTurn> Match::winning_moves() {
  return table_->referee->winning_turns(table_->now());
}

BigTurn Match::best_move() {
  require_unfinished(*this);
  return table_->referee->best_turn(table_->now());
}

BigTurn Match::computer_move() {
  require_unfinished(*this);
  RandomStream random(table_->seed, table_->made);
  if (player(seat()) == Player::kStrategy) {
    if (heaps()) fail("nim is not played by a strategy");
    return BigTurn::of(table_->strategies.turn(position(), seat(), random).value());
  }
  if (player(seat()) != Player::kRandom) return best_move();
  const std::vector<Choice> open = choices();
  BigTurn move = random_move(open, random);
  while (skips(move)) move = random_move(open, random);
  return move;
}

void Match::make(const BigTurn& move) {
  Table& table = *table_;
  if (table.made == table.history.size() || table.history[table.made].move != move) {
    if (table.made == kMaxMatchMoves) {
      fail<TooLarge>("a game lasts at most {} moves; try a smaller one",
                     with_commas(kMaxMatchMoves));
    }
    Step step{seat(), move};
    State next = table.referee->after(table_->now(), move);
    forget_undone();
    table.history.push_back(std::move(step));
    table.states.push_back(std::move(next));
  }
  ++table.made;
}

const std::vector<Step>& Match::history() const { return table_->history; }
std::size_t Match::moves_made() const { return table_->made; }

void Match::go_to(std::size_t moves_made) {
  if (moves_made > history().size()) fail("the game has {}", counted(history().size(), "move"));
  table_->made = moves_made;
}

void Match::forget_undone() {
  table_->history.resize(table_->made);
  table_->states.resize(table_->made + 1);
}

bool Match::undo() {
  for (std::size_t moves = table_->made; moves-- > 0;) {
    if (!table_->is_stop(moves)) continue;
    table_->made = moves;
    return true;
  }
  return false;
}

bool Match::redo() {
  if (table_->made == history().size()) return false;
  do {
    ++table_->made;
  } while (table_->made < history().size() && !table_->is_stop(table_->made));
  return true;
}

Review Match::review() {
  Referee& referee = *table_->referee;
  Review review{referee.favourite(table_->states.front()), {}};
  Monitor monitor(table_->context, "Reviewing", static_cast<double>(table_->made));
  Winner before = review.at_start;
  for (std::size_t index = 0; index < table_->made; ++index) {
    monitor.advance(1);
    const State& state = table_->states[index];
    const Winner after = referee.favourite_after(state, history()[index].move);
    if (after == before) continue;
    Mistake& mistake = review.mistakes.emplace_back(Mistake{index, before, after, std::nullopt});
    const BigTurn best = referee.best_turn(state);
    if (referee.favourite_after(state, best) == before) mistake.better = best;
    before = after;
  }
  return review;
}

}  // namespace zeck::play
