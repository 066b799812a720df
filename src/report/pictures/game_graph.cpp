// The graph of a game, shaded by who wins.
#include <algorithm>
#include <utility>

#include "report/game_records.hpp"
#include "report/pictures/digraph.hpp"
#include "solve/engine.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "zeck/picture.hpp"
#include "zeck/solve.hpp"

namespace zeck::picture {
namespace {

class GameGraph {
 public:
  GameGraph(const Game& game, const Position& start, int seat, const TreeOptions& options,
            const Context& context)
      : board_(game, start), options_(options), by_position_(is_impartial(game)) {
    add(board_.counts_of(start), seat, 0);
    // The whole graph is listed before it is solved, so that a large one is refused at once.
    if (!options.strategy_only) grow();
    oracle_.emplace(game, start, context);
    winner_ = oracle_->winner(start, seat);
    if (options.strategy_only && !winner_) {
      fail("no team can force a win here, so there is no strategy to draw; draw the whole game");
    }
    if (options.strategy_only) grow();
    if (winner_) mark_line();
  }

  std::string dot() const {
    Digraph graph(title(), subtitle(), key());
    for (std::size_t index = 0; index < nodes_.size(); ++index) graph.node(index, look_of(index));
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
      for (const Edge& edge : nodes_[index].edges) draw(graph, index, edge);
    }
    return graph.dot();
  }

 private:
  struct Edge {
    Turn turn;
    std::size_t to = 0;
    std::optional<char> played_by;  // on the winning line
  };
  // Where two teams alternate, a position is won or lost whoever moves, and is drawn once.
  struct Node {
    Counts counts;
    int seat = 0;
    Count depth = 0;
    bool is_cut = false;  // it has moves past the depth
    std::vector<Edge> edges;
  };
  using Key = std::pair<Counts, int>;

  const Seats& seats() const { return board_.game().seats; }
  Key key_of(const Counts& counts, int seat) const { return {counts, by_position_ ? 0 : seat}; }
  Winner winner_at(const Node& node) const { return oracle_->winner(node.counts, node.seat); }

  std::size_t add(const Counts& counts, int seat, Count depth) {
    const auto [entry, is_new] = numbers_.emplace(key_of(counts, seat), nodes_.size());
    if (is_new) nodes_.push_back({counts, seat, depth});
    return entry->second;
  }

  void link(std::size_t from, Turn turn, const Counts& child) {
    const std::size_t to = add(child, seats().next(nodes_[from].seat), nodes_[from].depth + 1);
    nodes_[from].edges.push_back({turn, to, std::nullopt});
    limit_graph(nodes_.size(), ++edge_count_,
                options_.strategy_only || options_.depth
                    ? "Try a smaller n or --depth."
                    : "Try a smaller n, --strategy-only, or the first moves with --depth 5.");
  }

  // Breadth first, so that a node's depth is its distance from the start.
  void grow() {
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
      const Node node = nodes_[index];
      if (node.depth == options_.depth) {
        const auto is_legal = [&](const BoardMove& move) { return move.is_legal(node.counts); };
        nodes_[index].is_cut = std::any_of(board_.moves().begin(), board_.moves().end(), is_legal);
      } else if (options_.strategy_only && seats().team_at(node.seat) == winner_) {
        link_winning_move(index, node);
      } else {
        board_.for_each_turn(node.counts,
                             [&](Turn turn, const Counts& child) { link(index, turn, child); });
      }
    }
  }

  // A move to a position that is drawn already keeps the strategy small; so does a late move in
  // the rules' order, which works on large pieces and shortens the game.
  void link_winning_move(std::size_t index, const Node& node) {
    const int next = seats().next(node.seat);
    std::optional<std::pair<Turn, Counts>> best;
    bool best_is_drawn = false;
    board_.for_each_turn(node.counts, [&](Turn turn, const Counts& child) {
      const bool is_drawn = numbers_.contains(key_of(child, next));
      if (oracle_->winner(child, next) != winner_ || (best_is_drawn && !is_drawn)) return;
      best = {turn, child};
      best_is_drawn = is_drawn;
    });
    if (best) link(index, best->first, best->second);
  }

  // Each turn takes the first move that keeps the winner, as all of the others' moves do.
  void mark_line() {
    int seat = nodes_.front().seat;
    for (std::size_t index = 0; !nodes_[index].edges.empty(); seat = seats().next(seat)) {
      std::vector<Edge>& edges = nodes_[index].edges;
      Edge& kept = *std::find_if(edges.begin(), edges.end(), [&](const Edge& edge) {
        return oracle_->winner(nodes_[edge.to].counts, seats().next(seat)) == winner_;
      });
      kept.played_by = seats().team_at(seat);
      index = kept.to;
    }
  }

  std::string title() const {
    const Position start = board_.position_of(nodes_.front().counts);
    return fmt::format("{} from {}", board_.game().description(), typeset(start));
  }

  std::string subtitle() const {
    const std::string mover = seat_name(seats(), nodes_.front().seat);
    const std::string outcome =
        !winner_
            ? "nobody can force a win"
            : fmt::format("{} wins{}", *winner_, options_.strategy_only ? " by this strategy" : "");
    return fmt::format("With {} to move, {}", mover, outcome);
  }

  std::vector<KeyEntry> key() const {
    std::vector<KeyEntry> entries = move_key();
    if (by_position_) {
      entries.insert(entries.begin(),
                     {{"", "the mover loses", kDark}, {"", "the mover wins", kLight}});
    }
    if (winner_) entries.push_back({"━━━", "a winning line", {kPaper, kRust}});
    if (std::any_of(nodes_.begin(), nodes_.end(), [](const Node& node) { return node.is_cut; })) {
      entries.push_back({"…", "play goes on", {}});
    }
    return entries;
  }

  GraphNode look_of(std::size_t index) const {
    const Node& node = nodes_[index];
    const Position position = board_.position_of(node.counts);
    const Winner winner = winner_at(node);
    GraphNode look{position.str(), typeset(position) + (node.is_cut ? " …" : "")};
    if (by_position_) {
      look.shading = winner == seats().team_at(node.seat) ? kLight : kDark;
      return look;
    }
    look.shading = team_shading(seats(), winner);
    if (node.is_cut || !node.edges.empty()) {
      look.notes.push_back(seat_name(seats(), node.seat) + " to move");
    }
    look.notes.push_back((winner ? winner_name(winner) : "nobody") + " wins");
    return look;
  }

  void draw(Digraph& graph, std::size_t from, const Edge& edge) const {
    const bool is_combine = board_.moves()[edge.turn.move].move.is_combine();
    const std::string move =
        edge_count_ <= kMostMovesNamed ? typeset(board_.move_of(edge.turn)) : "";
    if (edge.played_by) {
      graph.edge(from, edge.to,
                 fmt::format("{}{}{}", *edge.played_by, move.empty() ? "" : ": ", move),
                 marked_edge(is_combine) + ", weight=4");
    } else {
      graph.edge(from, edge.to, move, plain_edge(is_combine));
    }
  }

  Board board_;
  TreeOptions options_;
  bool by_position_;
  std::optional<Oracle> oracle_;
  Winner winner_;
  std::vector<Node> nodes_;
  std::map<Key, std::size_t> numbers_;
  std::size_t edge_count_ = 0;
};

}  // namespace

std::string tree_dot(const Game& game, const Position& start, int seat, const TreeOptions& options,
                     const Context& context) {
  require_seat(game, seat);
  if (options.depth.value_or(0) < 0) fail("the depth must be at least 0");
  return GameGraph(game, start, seat, options, context).dot();
}

}  // namespace zeck::picture
