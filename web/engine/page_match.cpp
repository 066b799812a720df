#include "engine/page_match.hpp"

#include <algorithm>

#include "base/numerals/syntax.hpp"
#include "base/support/errors.hpp"
#include "base/support/text.hpp"
#include "engine/lesson.hpp"
#include "zeck/solve.hpp"

namespace zeck::page {
namespace {

constexpr std::size_t kMaxPageHeaps = 8;
// Each piece of a row is drawn, and may have a move of its own.
constexpr Count kMaxPageRow = 100;

std::string setup_of(const Request& request) {
  std::string setup;
  for (const char* key : {"family", "game", "n", "reversed", "accelerated", "ordered", "misere",
                          "seats", "heaps", "factor", "allow", "cap", "rules", "proof"}) {
    setup += request.text(key) + '\0';
  }
  return setup;
}

nim::Position heaps_of(const Request& request) {
  const std::string cap = request.text("cap");
  nim::Position position{{}, !cap.empty()};
  for (const std::string& word : split(request.text("heaps"), " ")) {
    if (word.empty()) continue;
    if (position.heaps.size() == kMaxPageHeaps) {
      fail<TooLarge>("this page takes at most {} heaps", kMaxPageHeaps);
    }
    position.heaps.push_back(
        nim::Heap::parse(cap.empty() ? word : fmt::format("{}:{}", word, cap)));
  }
  if (position.heaps.empty()) fail("give a heap, such as 40, or several, such as 20 30");
  if (is_infinity(cap)) return nim::without_caps(position);
  return nim::with_caps(request.nim_game().rule(), position);
}

std::optional<Certificate> certificate_of(const Request& request) {
  if (request.text("family") != "strategy") return std::nullopt;
  if (request.text("proof").empty())
    fail("there is no strategy yet; prove a game, or check a certificate");
  return Certificate::parse(request.text("proof"), request.context);
}

std::optional<Game> game_of(const Request& request, const std::optional<Certificate>& certificate) {
  if (request.text("family") == "nim") return std::nullopt;
  return certificate ? certificate->theorem.game : request.game();
}

PageMatch::Start start_of(const Request& request, const std::optional<Game>& game,
                          const std::optional<Certificate>& certificate) {
  if (!game) return heaps_of(request);
  if (!certificate) {
    const Count n = game->ordered ? request.number("n", "in the ordered game n", 1, kMaxPageRow)
                                  : request.number("n", "n", 1, kMaxPageSize);
    return start_position(*game, n, request.context);
  }
  const Situation& opening = certificate->theorem.start;
  return opening.at(request.number("n", "n", opening.least_n(), kMaxTotal));
}

std::vector<std::string> words_of(const std::string& text, std::string_view separator) {
  return text.empty() ? std::vector<std::string>() : split(text, separator);
}

}  // namespace

PageMatch& PageMatch::of(const Request& request) {
  static std::unique_ptr<PageMatch> kept;
  if (!kept || kept->setup_ != setup_of(request)) kept.reset(new PageMatch(request));
  kept->seat_players(request);
  kept->replay(request);
  return *kept;
}

PageMatch::PageMatch(const Request& request)
    : setup_(setup_of(request)),
      context_(request.context),
      certificate_(certificate_of(request)),
      game_(game_of(request, certificate_)),
      start_(start_of(request, game_, certificate_)),
      match_(new_match(request)),
      lesson_(game_ ? pieces_lesson(*game_, std::get<Position>(start_),
                                    certificate_ ? &*certificate_ : nullptr)
                    : nim_lesson(request.nim_game(), std::get<nim::Position>(start_), context_)) {}

// Taking a certificate's strategy checks the certificate.
play::Match PageMatch::new_match(const Request& request) const {
  if (!game_) return {request.nim_game(), std::get<nim::Position>(start_), {}, context_};
  play::Options options;
  if (certificate_)
    options.lineup.others = Strategy::from_certificate(*certificate_, "the certificate", context_);
  const int seat = certificate_ ? certificate_->theorem.start.seat : 0;
  return {*game_, std::get<Position>(start_), seat, options, context_};
}

void PageMatch::require_values() {
  if (has_values_) return;
  if (refusal_) throw TooLarge(*refusal_);
  try {
    if (game_) require_page_room(*game_, std::get<Position>(start_).total(), context_);
    match_.favourite();
  } catch (const TooLarge& error) {
    refusal_ = error;
    throw;
  }
  has_values_ = true;
}

// The computer takes the seats that the request does not reach. With a certificate it leaves a
// person those of one team that the theorem does not favour.
std::vector<std::string> PageMatch::player_names(const Request& request) const {
  const Seats& seats = match_.seats();
  std::vector<std::string> names = words_of(request.text("players"), ".");
  if (certificate_ && names.empty()) {
    const Count n = std::get<Position>(start_).total();
    const std::string teams = seats.team_letters();
    const Theorem& theorem = certificate_->theorem;
    const char opponent = teams[theorem.covers(n) && theorem.winner_at(n) == teams[0] ? 1 : 0];
    for (const char team : seats.str())
      names.emplace_back(team == opponent ? "person" : "strategy");
  }
  names.resize(seats.size(), certificate_ ? "strategy" : "perfect");
  return names;
}

void PageMatch::require_perfect_play(const std::vector<std::string>& players) {
  try {
    require_values();
  } catch (const TooLarge& error) {
    const std::string cause = error.cause();
    fail<TooLarge>(
        {remedy::input(game_ ? "a smaller n" : "smaller heaps"),
         remedy::set("players", replace_all(lower_case(join(players, ".")), "perfect", "random"))},
        "{}{}", game_ ? "" : "this is too large to solve: ", cause.substr(0, cause.find("; try ")));
  }
}

void PageMatch::seat_players(const Request& request) {
  const std::vector<std::string> names = player_names(request);
  for (int seat = 0; seat < match_.seats().size(); ++seat) {
    const play::Player player = certificate_ && names[seat] == "strategy"
                                    ? play::Player::kStrategy
                                    : play::parse_player(names[seat]);
    if (player == play::Player::kPerfect) require_perfect_play(names);
    match_.set_player(seat, player);
  }
  match_.set_seed(
      request.text("seed").empty() ? 1 : request.number("seed", "the link's seed", 0, INT64_MAX));
}

void PageMatch::replay(const Request& request) {
  const std::vector<std::string> wanted = words_of(request.text("moves"), ".");
  moves_.erase(std::mismatch(moves_.begin(), moves_.end(), wanted.begin(), wanted.end()).first,
               moves_.end());
  match_.go_to(moves_.size());
  match_.forget_undone();
  complaint_.reset();
  try {
    while (moves_.size() < wanted.size()) make(match_.read(wanted[moves_.size()]));
  } catch (const Error& error) {
    complaint_ =
        fmt::format("the link breaks off at move {}: {}", moves_.size() + 1, page_message(error));
  }
  if (request.text("at").empty()) return;
  match_.go_to(std::min<std::size_t>(
      request.number("at", "the link's number of moves", 0, play::kMaxMatchMoves), moves_.size()));
}

void PageMatch::make(const BigTurn& move) {
  const std::string word = written(move);
  match_.make(move);
  match_.forget_undone();
  moves_.resize(match_.moves_made());
  moves_.back() = word;
}

std::string PageMatch::written(const BigTurn& move) const {
  if (!game_) return replace_all(match_.name(move), " from heap ", "from");
  const std::vector<Choice> choices = match_.choices();
  const auto earlier = std::count_if(choices.begin(), choices.end(),
                                     [&](const Choice& choice) { return choice.move < move.move; });
  return std::to_string(earlier + 1) + (move.times == 1 ? "" : "x" + move.times.str());
}

std::string PageMatch::written_moves() const { return join(moves_, "."); }

}  // namespace zeck::page
