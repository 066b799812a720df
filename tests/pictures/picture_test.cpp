#include "zeck/picture.hpp"

#include <gmock/gmock.h>

#include <array>
#include <cmath>
#include <set>

#include "base/support/text.hpp"
#include "faces/pictures/figure.hpp"
#include "games/multisets/board.hpp"
#include "solvers/search/plain_solver.hpp"
#include "testing/random_games.hpp"
#include "zeck/error.hpp"
#include "zeck/nim.hpp"
#include "zeck/prove.hpp"

namespace zeck::picture {
namespace {

using ::testing::ContainsRegex;
using ::testing::DoubleNear;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::ThrowsMessage;

Winner searched_winner(const Game& game, const Position& position, int seat) {
  const Board board(game, position);
  PlainSolver solver(board, {});
  return solver.winner(solver.solve(board.counts_of(position)), seat);
}

std::string text_between(const std::string& text, const std::string& from, const std::string& to) {
  const std::size_t start = text.find(from) + from.size();
  return text.substr(start, text.find(to, start) - start);
}

std::vector<std::string> lines_with(const std::string& text, std::string_view part) {
  std::vector<std::string> lines = split(text, "\n");
  std::erase_if(lines, [&](const std::string& line) { return line.find(part) == line.npos; });
  return lines;
}

// The left, top, width and height of each box of this colour.
std::vector<std::array<double, 4>> boxes_in(const std::string& svg, std::string_view colour) {
  const std::string line = lines_with(svg, "z\" fill=\"" + std::string(colour)).at(0);
  std::vector<std::array<double, 4>> boxes;
  for (const std::string& box : split(text_between(line, "d=\"M", "\""), "M")) {
    const auto fields = split(replace_all(replace_all(box, "h", " "), "v", " "), " ");
    boxes.push_back(
        {std::stod(fields[0]), std::stod(fields[1]), std::stod(fields[2]), std::stod(fields[3])});
  }
  return boxes;
}

// A graph, read back from its DOT.
struct Drawn {
  struct Node {
    std::string line;
    std::string name;
    std::vector<std::string> children;
    std::optional<std::string> marked_child;
  };
  std::map<std::string, Node> nodes;

  explicit Drawn(const std::string& dot) {
    for (const std::string& line : lines_with(dot, "[tooltip=")) {
      nodes[split(line, " ")[0]] = {line, text_between(line, "tooltip=\"", "\"")};
    }
    for (const std::string& line : lines_with(dot, " -> ")) {
      const std::vector<std::string> words = split(line, " ");
      nodes.at(words[0]).children.push_back(words[2]);
      if (line.find(kRust) != line.npos) nodes.at(words[0]).marked_child = words[2];
    }
  }
};

TEST(PictureText, IsTypeset) {
  EXPECT_EQ(typeset(Position::parse("1^12 2^2 5")), "1¹² 2² 5");
  EXPECT_EQ(typeset(Move::parse("1^9->9")), "1⁹→9");
  EXPECT_EQ(typeset_open(Position::parse("2 3^3")), "1ⁿ⁻¹¹ 2 3³");
}

TEST(PictureText, BreaksAtSpacesAndOtherwiseBetweenCharacters) {
  EXPECT_THAT(wrapped("a nice éééééééé", 4), ElementsAre("a nice", "éééééé", "éé"));
  EXPECT_THAT(wrapped("éa", 0), ElementsAre("é", "a"));
}

// What is written in an SVG, without its spaces.
std::string letters_of(const std::string& svg) {
  std::string letters;
  for (const std::string& line : lines_with(svg, "</text>"))
    letters += text_between(line, ">", "<");
  return replace_all(letters, " ", "");
}

TEST(PictureText, IsNeverCut) {
  const std::string seats = std::string(30, 'A') + std::string(30, 'B');
  const Game game{Rules::from_moves(Rules().moves_up_to(20), std::string(90, 'x')), false, true,
                  true, Seats(seats)};
  const WinnerSeries series{game, {{1, 'B'}}};
  for (const std::string& svg :
       {winners_svg({series}), winners_svg({series, series}),
        map_svg(position_map(game, {.total = 6})), law_svg({"", game.description()}, {{1, 1}}),
        render_graph(tree_dot(game, Position::ones(3)))}) {
    EXPECT_THAT(letters_of(svg), HasSubstr(replace_all(game.description(), " ", "")));
    EXPECT_THAT(svg, Not(HasSubstr(game.rules.name() + " (accelerated, misère, seats " + seats +
                                   ")</text>")));
  }
}

TEST(Chart, ACensusKeepsItsRulesAndLagsAtAnyWidth) {
  const std::vector<nim::Census> censuses{
      nim::census(Factor(5)),
      nim::census(nim::TakeRule::parse("k != t and k != t + 1 and k != t + 2"), {30})};
  EXPECT_THAT(letters_of(census_svg(censuses, Medium::kPhone)), HasSubstr("lag8,growth1.2321"));
  for (const Medium medium : {Medium::kPrint, Medium::kPhone})
    EXPECT_THAT(letters_of(census_svg(censuses, medium)), HasSubstr("k!=tandk!=t+1andk!=t+2"));
}

TEST(PictureText, StaysText) {
  EXPECT_EQ(markup_text("<a b=\"é\">&\x01\xff\xed\xa0\x80"),
            "&#60;a b=&#34;é&#34;&#62;&#38;\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD");
  const Game game{Rules::from_moves(Rules().moves_up_to(20), "<script>\"\\N")};
  for (const std::string& picture :
       {tree_dot(game, Position::ones(4)), opening_dot(game, 2), winners_svg({{game, {{1, 'B'}}}}),
        map_svg(position_map(game, {.total = 6})),
        proof_dot({game}, explanation_of(prove(game).certificate.value()))}) {
    EXPECT_THAT(picture, Not(HasSubstr("<script")));
    EXPECT_THAT(picture, HasSubstr("&#60;script&#62;&#34;"));
  }
  EXPECT_THAT(render_graph(tree_dot(game, Position::ones(4))), HasSubstr("&quot;\\N from"));
}

TEST(Chart, TicksAreRound) {
  const auto labels = [](double first, double last, double least_step) {
    std::vector<std::string> all;
    for (const Tick& tick : round_ticks({first, last, 0, 300}, 60, least_step)) {
      all.push_back(tick.label);
    }
    return all;
  };
  EXPECT_THAT(labels(0, 0.07, 0), ElementsAre("0.00", "0.02", "0.04", "0.06"));
  EXPECT_THAT(labels(-0.5, 2.5, 1), ElementsAre("0", "1", "2"));
  EXPECT_THAT(labels(900, 3100, 1), ElementsAre("1,000", "1,500", "2,000", "2,500", "3,000"));
}

TEST(Chart, EachWinnerHasItsOwnLane) {
  const std::string svg = winners_svg({{{}, {{1, 'B'}, {2, 'A'}, {3, 'B'}, {5, 'B'}}}});
  const auto a = boxes_in(svg, kRust);
  const auto b = boxes_in(svg, kNavy);
  ASSERT_EQ(a.size(), 1);
  ASSERT_EQ(b.size(), 3);
  const double step = a[0][0] - b[0][0];
  EXPECT_NEAR(b[1][0], b[0][0] + 2 * step, 0.1);
  EXPECT_NEAR(b[2][0], b[0][0] + 4 * step, 0.1);
  EXPECT_LT(a[0][1] + a[0][3], b[0][1]);
  EXPECT_THAT(svg, ContainsRegex("A wins 1[^0-9]+B wins 3"));
}

TEST(Chart, BarsAreInProportionToTheLaw) {
  const std::string svg = law_svg({}, {{10, 1}, {12, 2}, {14, 1}});
  const auto bars = boxes_in(svg, kSky);
  ASSERT_EQ(bars.size(), 3);
  EXPECT_NEAR(bars[1][3], 2 * bars[0][3], 0.05);
  EXPECT_THAT(svg, ContainsRegex("12[.]00.*1[.]41"));
  // The Gaussian's peak is 2 / (sqrt(2) sqrt(2 pi)), against the middle bar's 1/2.
  double highest = 1e9;
  const std::string curve = text_between(lines_with(svg, kNavy).at(0), "d=\"M", "\"");
  for (const auto& point : split(curve, "L")) {
    highest = std::min(highest, std::stod(split(point, " ")[1]));
  }
  EXPECT_NEAR((bars[1][1] + bars[1][3] - highest) / bars[1][3], 1.1284, 0.001);
}

TEST(Chart, TakesTheSmallestAndLargestData) {
  for (const std::string& svg :
       {law_svg({}, {{0, 1}}), law_svg({}, {{1, 1}, {kMaxTotal, 1e-300}}),
        law_svg({}, {{1, 1}, {2, 1}, {kMaxTotal, 1}}), lengths_svg({}, {{1, {}}}),
        lengths_svg({}, {{1, {0, 0, 0.0}}, {kMaxTotal, {5, kMaxTotal, 9.0, 4}}}),
        winners_svg({{{}, {{1, 'B'}, {kMaxTotal, std::nullopt}}}})}) {
    EXPECT_THAT(svg, Not(ContainsRegex("[^a-z](nan|inf)")));
    EXPECT_LT(svg.size(), 10'000);
  }
  EXPECT_THROW(law_svg({}, {}), BadInput);
  EXPECT_THROW(law_svg({}, {{1, NAN}}), BadInput);
  EXPECT_THROW(winners_svg({}), BadInput);
  EXPECT_THROW(map_svg({}), BadInput);
}

TEST(Map, AgreesWithThePlainSolverOnRandomGames) {
  testing::RandomGames random(11);
  for (int maps = 0; maps < 30;) {
    const Game game = random.game();
    const std::vector<Count> terms = game.rules.terms_up_to(40);
    if (terms.size() < 3) continue;
    ++maps;
    MapOptions options{.x_last = 5, .y_last = 2};
    options.seat = static_cast<int>(random.between(0, game.seats.size() - 1));
    const bool has_total = random.one_in(2);
    if (has_total) options.total = 20;
    if (!has_total) options.fixed[terms[2]] = random.between(0, 1);
    const Map map = position_map(game, options);
    for (Count y = 0; y <= map.y.last; ++y) {
      for (Count x = 0; x <= map.x.last; ++x) {
        Position position = Position().add(terms[has_total], x).add(terms[has_total + 1], y);
        if (!has_total) position.add(terms[2], options.fixed[terms[2]]);
        Cell expected = Cell::kNoPosition;
        if (!has_total || position.total() <= 20) {
          if (has_total) position.add(1, 20 - position.total());
          const Winner winner = searched_winner(game, position, options.seat);
          const bool wins = winner == game.seats.team_at(options.seat);
          expected = wins ? Cell::kMoverWins : (winner ? Cell::kMoverLoses : Cell::kNobodyWins);
        }
        ASSERT_EQ(map.at(x, y), expected) << game.description() << " " << position.str();
      }
    }
  }
}

TEST(Map, DrawsTheFirstRowAtTheBottom) {
  const Map map{{},
                {"", 0, 1},
                {"", 0, 1},
                {Cell::kMoverWins, Cell::kMoverLoses, Cell::kNobodyWins, Cell::kNoPosition}};
  const std::string svg = map_svg(map);
  const auto wins = boxes_in(svg, kCream).at(0);
  const auto one_box_at = [](double left, double top) {
    return ElementsAre(ElementsAre(DoubleNear(left, 0.01), DoubleNear(top, 0.01), 32, 32));
  };
  EXPECT_THAT(boxes_in(svg, kNavy), one_box_at(wins[0] + 32, wins[1]));
  EXPECT_THAT(boxes_in(svg, kGrey), one_box_at(wins[0], wins[1] - 32));
}

TEST(Tree, ShadesEveryPositionAsThePlainSolverDoes) {
  for (const auto& [n, positions] : {std::pair{9, 17}, {14, 49}}) {
    const Drawn drawn(tree_dot({}, Position::ones(n)));
    EXPECT_EQ(drawn.nodes.size(), positions);
    for (const auto& [id, node] : drawn.nodes) {
      const Position position = Position::parse(node.name);
      EXPECT_EQ(node.line.find(kNavy) != std::string::npos,
                searched_winner({}, position, 0) == 'B');
      EXPECT_EQ(node.children.size(), Game().legal_moves(position).size());
    }
  }
}

// Plays through the picture, with the seat that is really to move.
void expect_winning_strategy(const Game& game, const Drawn& drawn, const std::string& id, int seat,
                             Winner winner, std::set<std::pair<std::string, int>>& seen) {
  if (!seen.emplace(id, seat).second) return;
  const Drawn::Node& node = drawn.nodes.at(id);
  const Position position = Position::parse(node.name);
  std::multiset<Position> legal;
  for (const Move& move : game.legal_moves(position)) legal.insert(move.applied_to(position));
  if (legal.empty()) {
    EXPECT_EQ(game.winner_at_end(seat), winner);
    return;
  }
  EXPECT_EQ(node.children.size(), game.seats.team_at(seat) == winner ? 1 : legal.size());
  for (const std::string& child : node.children) {
    EXPECT_TRUE(legal.contains(Position::parse(drawn.nodes.at(child).name)));
    expect_winning_strategy(game, drawn, child, game.seats.next(seat), winner, seen);
  }
}

TEST(Tree, TheStrategyAndTheLineWinRandomGames) {
  testing::RandomGames random(12);
  int drawn_games = 0;
  for (int round = 0; round < 80; ++round) {
    const Game game = random.game();
    const Position start = random.position(game.rules.terms_up_to(10), 10);
    const Winner winner = searched_winner(game, start, 1);
    SCOPED_TRACE(game.description() + " " + start.str());
    if (!winner) {
      EXPECT_THROW(tree_dot(game, start, 1, {.strategy_only = true}), BadInput);
      continue;
    }
    ++drawn_games;
    std::set<std::pair<std::string, int>> seen;
    expect_winning_strategy(game, Drawn(tree_dot(game, start, 1, {.strategy_only = true})), "n0", 1,
                            winner, seen);
    const Drawn whole(tree_dot(game, start, 1));
    const Drawn::Node* node = &whole.nodes.at("n0");
    int seat = 1;
    for (; node->marked_child; seat = game.seats.next(seat)) {
      EXPECT_EQ(searched_winner(game, Position::parse(node->name), seat), winner);
      node = &whole.nodes.at(*node->marked_child);
    }
    EXPECT_TRUE(node->children.empty());
    EXPECT_EQ(game.winner_at_end(seat), winner);
  }
  EXPECT_GT(drawn_games, 30);
}

TEST(Tree, RefusesAHugeGraphBeforeSolvingIt) {
  for (const Game& game : {Game{}, Game{.accelerated = true}}) {
    EXPECT_THAT([&] { tree_dot(game, Position::ones(kMaxTotal)); },
                ThrowsMessage<TooLarge>(HasSubstr("strategy_only")));
  }
  EXPECT_THROW(opening_dot({}, kMaxTotal), TooLarge);
}

TEST(Opening, HasARowForEachTurn) {
  const std::string dot = opening_dot({}, 3);
  std::multiset<std::string> names;
  for (const std::string& line : lines_with(dot, "[tooltip=")) {
    names.insert(text_between(line, "tooltip=\"", "\""));
  }
  EXPECT_THAT(names, ::testing::UnorderedElementsAre("1^n", "1^(n-2) 2", "1^(n-4) 2^2", "1^(n-3) 3",
                                                     "1^(n-6) 2^3", "1^(n-5) 2 3", "1^(n-3) 3"));
  EXPECT_THAT(dot, HasSubstr("every n ≥ 6"));
  EXPECT_EQ(lines_with(dot, "fillcolor=\"" + std::string(kSky)).size(), 2);
}

TEST(ProofDrawing, ShowsEveryStepOnceAndMarksEachContradiction) {
  for (const Game& game : {Game{}, Game{Rules::named("nacci:2,1")}, Game{.seats = Seats("ABC")}}) {
    const std::vector<Argument> arguments = explain(prove(game).certificate.value());
    const std::string dot = proof_dot({game}, {arguments});
    std::size_t steps = 0;
    for (const Argument& argument : arguments) steps += argument.steps.size();
    EXPECT_EQ(split(dot, "point-size=\"11\">(").size() - 1, steps);
    EXPECT_EQ(lines_with(dot, "peripheries=2").size(), arguments.size());
    EXPECT_THAT(dot, HasSubstr("  steal "));
  }
}

}  // namespace
}  // namespace zeck::picture
