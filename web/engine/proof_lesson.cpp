#include "engine/proof_lesson.hpp"

#include "base/support/errors.hpp"
#include "base/support/text.hpp"
#include "engine/finding.hpp"
#include "faces/pictures/proof_graph.hpp"
#include "faces/report/family_prose.hpp"
#include "faces/report/proof_records.hpp"
#include "faces/report/proof_steps.hpp"
#include "faces/report/proof_strategies.hpp"
#include "faces/report/proof_text.hpp"
#include "faces/survey/survey.hpp"
#include "proofs/check/stolen_family.hpp"
#include "zeck/solve.hpp"

namespace zeck::page {
namespace {

constexpr std::size_t kMostCasesLinked = 60;
// Of a small case whose whole graph is too large.
constexpr const char* kLinkedDepth = "3";

// A proof that has no picture, or too large a one, can still be read.
std::optional<picture::GraphParts> drawing_of(const Theorem& theorem, const Explanation& part) {
  try {
    return picture::proof_graph(theorem, part).parts();
  } catch (const Error&) {
    return std::nullopt;
  }
}

Record part_record(const std::string& claim, const List& steps,
                   const std::optional<picture::GraphParts>& graph) {
  return {
      {"claim", claim}, {"steps", steps}, {"graph", graph ? Value(graph_record(*graph)) : Value()}};
}

// A step is about its `node`, and draws on the `others`.
Record step_record(const std::string& text, int depth, std::size_t node, const List& others) {
  return {{"text", text}, {"depth", depth}, {"node", node}, {"others", others}};
}

Record stealing_part(const Theorem& theorem, const Argument& argument) {
  const auto node_of = [&](std::size_t step) { return argument.steps[step].situation; };
  List steps;
  for (const ProofStep& step : argument.steps) {
    std::string text = sentence_of(theorem.game, argument, step);
    if (&step == &argument.steps.back()) text += " " + claim_of(argument);
    steps.emplace_back(step_record(text, step.depth, step.situation, list_of(step.uses, node_of)));
  }
  return part_record("Claim: " + claim_of(argument), steps, drawing_of(theorem, {{argument}, {}}));
}

// The steps are the start, each form of the invariant and the end. The graph has its start last but
// one.
std::size_t step_of_node(const picture::GraphParts& graph, std::size_t node) {
  if (node + 2 == graph.nodes.size()) return 1;
  return node + 1 == graph.nodes.size() ? node + 1 : node + 2;
}

// Each goes along the arrows that leave its node.
List strategy_steps(const picture::GraphParts& graph, const std::string& claim) {
  const std::size_t end = graph.nodes.size() - 1;
  const std::size_t start = end - 1;
  const auto leaving = [&](std::size_t from, const std::string& words) {
    std::vector<std::string> ways;
    List targets;
    for (const picture::GraphEdge& edge : graph.edges) {
      if (edge.from != from) continue;
      const std::string moves = replace_all(std::string(trim(edge.label)), "\n", "; ");
      ways.push_back(fmt::format("to ({}){}", step_of_node(graph, edge.to),
                                 moves.empty() ? "" : " [" + moves + "]"));
      targets.emplace_back(edge.to);
    }
    return step_record(fmt::format("{} {}.", words, prose_list(ways, "or")), 0, from, targets);
  };
  List steps;
  steps.emplace_back(leaving(start, "From the start, the rules lead"));
  for (std::size_t form = 0; form < start; ++form) {
    const picture::GraphNode& node = graph.nodes.at(form);
    steps.emplace_back(leaving(form, fmt::format("{}, with {}. Any move and the reply to it lead",
                                                 node.notes.front(), node.heading)));
  }
  steps.emplace_back(step_record(
      fmt::format("Play always ends, and it can end only here. So {}.", claim), 0, end, {}));
  return steps;
}

Record strategy_part(const Theorem& theorem, const StrategyArgument& strategy,
                     const std::string& text) {
  std::optional<picture::GraphParts> graph = drawing_of(theorem, {{}, {strategy}});
  if (!graph) return part_record(text, {}, graph);
  const std::string claim = claim_of(theorem.game.seats, strategy);
  const List steps = strategy_steps(*graph, claim);
  graph->subtitle.insert(0, claim + ". ");
  for (auto& [index, node] : graph->nodes) {
    if (node.notes.empty()) node.notes.emplace_back("the end");
    node.notes.front().insert(0, fmt::format("({}) ", step_of_node(*graph, index)));
  }
  return part_record(text, steps, graph);
}

// As a link has them.
Record link_fields(const Game& game, const std::string& own_rules) {
  return {game.rules.is_named() ? Field{"game", game.rules.name()} : Field{"rules", own_rules},
          {"seats", game.seats.str()},
          {"reversed", game.reversed ? "1" : ""},
          {"misere", game.misere ? "1" : ""}};
}

bool has_whole_graph(const Theorem& theorem, const Position& start, const Context& context) {
  try {
    picture::tree_graph(theorem.game, start, theorem.start.seat, {}, context);
    return true;
  } catch (const TooLarge&) {
    return false;
  }
}

// The winners are the theorem's, and each comes with the fields that draw its game.
Record small_cases(const Certificate& certificate, const ProofOutline& outline,
                   const std::string& own_rules, const Context& context) {
  const Theorem theorem = by_total(certificate);
  const std::optional<FamilyTheorem>& family = certificate.family;
  const Situation& start = theorem.start;
  const bool is_from_ones = !family && start.pieces.empty();
  const Count end =
      family ? start.pieces.total() + outline.solved_below * start.rest : outline.solved_below;
  std::vector<Count> totals = totals_below(certificate, end);
  std::erase_if(totals, [&](Count n) { return n == 0 || !theorem.covers(n); });
  const std::size_t count = totals.size();
  totals.resize(std::min(count, kMostCasesLinked));
  bool is_whole = true;
  const auto case_record = [&](Count n) {
    const Position position = start_at(theorem.game, start, n);
    is_whole = is_whole && has_whole_graph(theorem, position, context);
    const Record fields{{"n", std::to_string(n)},
                        {"position", is_from_ones ? "" : position.str()},
                        {"turn", std::to_string(start.seat + 1)},
                        {"depth", is_whole ? "" : kLinkedDepth}};
    const std::string name =
        family ? fmt::format("{} = {}", letter_of(family->family), count_reaching(start, n))
               : fmt::format("n = {}", n);
    return Record{{"label", name + ": " + who_wins(theorem.winner_at(n))}, {"fields", fields}};
  };
  return {{"text", outline.small_cases},
          {"game", link_fields(theorem.game, own_rules)},
          {"cases", list_of(totals, case_record)},
          {"count", count},
          {"charted_to", start == Situation() && !family ? Value(end - 1) : Value()}};
}

}  // namespace

Record proof_lesson(const Certificate& certificate, const Explanation& explanation,
                    const std::string& own_rules, const Context& context) {
  const ProofOutline outline = outline_of(certificate, explanation);
  List parts;
  for (const Argument& argument : explanation.arguments)
    parts.emplace_back(stealing_part(certificate.theorem, argument));
  for (const StrategyArgument& strategy : explanation.strategies) {
    const std::string& text = outline.claims.at(parts.size());
    parts.emplace_back(strategy_part(certificate.theorem, strategy, text));
  }
  return {{"steals", !explanation.arguments.empty()},
          {"opening", join(outline.opening, "\n\n")},
          {"parts", parts},
          {"closing", join(outline.closing, "\n\n")},
          {"small_cases", outline.small_cases.empty()
                              ? Value()
                              : Value(small_cases(certificate, outline, own_rules, context))},
          {"conclusion", full_statement(certificate)}};
}

}  // namespace zeck::page
