// A stealing argument, drawn on the opening that it is about. Steps keep the numbers of the prose.
#include "faces/pictures/proof_graph.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "base/support/errors.hpp"
#include "faces/report/game_records.hpp"
#include "faces/report/proof_steps.hpp"
#include "faces/report/proof_strategies.hpp"
#include "zeck/picture.hpp"

namespace zeck::picture {
namespace {

std::string note_of(const Game& game, const Argument& argument, std::size_t index) {
  const ProofStep& step = argument.steps[index];
  if (step.reason == Reason::kContradiction) return fmt::format("({}) contradiction", index + 1);
  const char* mood = step.depth > 0 ? "then " : "";
  if (step.reason == Reason::kSupposition) mood = "suppose ";
  if (step.reason == Reason::kCase) mood = "if ";
  return fmt::format("({}) {}{}", index + 1, mood,
                     outcome_of(game.seats, {argument.team, step.team_wins}));
}

// One for each situation. Only what holds outside every case shades it.
std::vector<GraphNode> nodes_of(const Game& game, const Argument& argument) {
  std::vector<GraphNode> nodes;
  nodes.reserve(argument.situations.size());
  for (const Situation& at : argument.situations) {
    nodes.push_back({position_name(argument, at),
                     typeset_open(at.pieces, at.lost),
                     {seat_name(game.seats, at.seat) + " to move"}});
  }
  for (std::size_t index = 0; index < argument.steps.size(); ++index) {
    const ProofStep& step = argument.steps[index];
    GraphNode& node = nodes.at(step.situation);
    node.steps.push_back(index);
    node.notes.push_back(note_of(game, argument, index));
    if (step.depth == 0) node.shading = step.team_wins ? kDark : kLight;
    if (step.reason != Reason::kContradiction) continue;
    node.attributes =
        fmt::format(R"(color="{}", penwidth=2.5, peripheries={})", kRust, step.depth == 0 ? 2 : 1);
    if (step.depth == 0) node.shading = {};
  }
  return nodes;
}

// Adds to a graph of this size, in which steps count as edges, and updates the size.
void draw_argument(Digraph& graph, const Game& game, const Argument& argument, GraphSize& size) {
  const std::size_t first = size.nodes;
  limit_graph(first + argument.situations.size(), size.edges += argument.steps.size(),
              {remedy::set("explain", "", "for the steps as text")});
  for (const GraphNode& node : nodes_of(game, argument)) graph.node(size.nodes++, node);
  for (const ProofMove& move : argument.moves) {
    graph.edge(first + move.from, first + move.to, typeset(move.move), plain_edge());
  }
  std::set<std::pair<std::size_t, std::size_t>> drawn;
  for (const ProofStep& step : argument.steps) {
    const bool is_same = step.reason == Reason::kEqualSeats;
    if (!is_same && step.reason != Reason::kDisjointSeats && step.reason != Reason::kCoveringSeats)
      continue;
    const std::size_t source = argument.steps.at(step.uses.at(0)).situation;
    if (!drawn.emplace(source, step.situation).second) continue;
    graph.edge(first + source, first + step.situation, is_same ? "same" : "steal",
               marked_edge(false, "penwidth=2"));
  }
}

std::vector<KeyEntry> stealing_key(const std::string& wins, const std::string& fails) {
  return {{"", wins, kDark},
          {"", fails, kLight},
          {"───", "a move", {kPaper, kMuted}},
          {"╍╍╍", "a stolen strategy", {kPaper, kRust}}};
}

// With its title and key, and no node yet.
Digraph graph_for(const Theorem& theorem, const Explanation& explanation) {
  const Game& game = theorem.game;
  const std::string subject = subject_of(game, theorem.start);
  const auto& [arguments, strategies, ending] = explanation;
  std::vector<KeyEntry> key;
  if (!arguments.empty()) key = stealing_key("the team wins", "the team fails");
  if (!strategies.empty()) {
    const std::vector<KeyEntry> own = strategy_key();
    key.insert(key.begin(), own.begin(), own.end());
    return {"How to win " + subject, "x1 counts the 1s, x2 the 2s, and so on.", key};
  }
  if (arguments.empty()) fail("there is no argument to draw");
  const std::string title = "Strategy stealing in " + subject;
  if (arguments.size() > 1) return {title, "No team can force a win for large n.", key};
  const char team = arguments[0].team;
  return {
      title, claim_of(arguments[0]),
      stealing_key(outcome_of(game.seats, {team, true}), outcome_of(game.seats, {team, false}))};
}

}  // namespace

Digraph proof_graph(const Theorem& theorem, const Explanation& explanation) {
  if (explanation.arguments.empty() && explanation.strategies.empty())
    fail({remedy::omit("draw")}, "only a proof by stealing or by a strategy has a picture");
  if (!explanation.arguments.empty() && explanation.arguments.front().family)
    fail({remedy::omit("draw")}, "a family's proof has no picture");
  const Game& game = theorem.game;
  Digraph graph = graph_for(theorem, explanation);
  const bool is_alone = explanation.arguments.size() == 1 && explanation.strategies.empty();
  GraphSize size;
  for (const Argument& argument : explanation.arguments) {
    if (!is_alone) graph.begin_group(claim_of(argument));
    draw_argument(graph, game, argument, size);
    if (!is_alone) graph.end_group();
  }
  for (const StrategyArgument& strategy : explanation.strategies) {
    if (strategy.lens)
      fail({remedy::omit("draw")}, "a strategy that knows a difference has no picture");
    graph.begin_group(claim_of(game.seats, strategy) + ".");
    draw_strategy(graph, theorem, strategy, size);
    graph.end_group();
  }
  return graph;
}

std::string proof_dot(const Theorem& theorem, const Explanation& explanation) {
  return proof_graph(theorem, explanation).dot();
}

}  // namespace zeck::picture
