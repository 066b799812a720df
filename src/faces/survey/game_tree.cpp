// The graph of a game, shaded by who wins.
#include "faces/survey/survey.hpp"

#include <algorithm>
#include <utility>

#include "base/support/errors.hpp"
#include "faces/report/game_records.hpp"
#include "games/pieces/arenas.hpp"
#include "zeck/solve.hpp"

namespace zeck::picture {
namespace {

class SolvedGraph {
 public:
  SolvedGraph(const Arena& game, const State& start, const TreeOptions& options,
              const Context& context)
      : arena_(game), is_strategy_(options.strategy_only), depth_(options.depth) {
    arena_.seats().require_seat(start.seat);
    if (depth_.value_or(0) < 0) fail("the depth must be at least 0");
    add(start.position, start.seat, 0);
    // The whole graph is listed before it is solved, so that a large one is refused at once.
    if (!is_strategy_) grow();
    winner_ = oracle_.emplace(game, start, context).winner(start.position, start.seat);
    if (is_strategy_ && !winner_) {
      fail("no team can force a win here, so there is no strategy to draw; draw the whole game");
    }
    if (is_strategy_) grow();
    for (Node& node : nodes_) node.winner = oracle_->winner(node.position, node.seat);
    if (winner_) mark_line();
  }

  Digraph drawn() const {
    const PieceArena* pieces = pieces_of(arena_);
    const Node& start = nodes_.front();
    const char* how = is_strategy_ ? " wins by this strategy" : " wins";
    Digraph graph(arena_.description() + " from " + typeset(arena_.position_text(start.position)),
                  fmt::format("With {} to move, {}", seat_name(seats(), start.seat),
                              winner_ ? winner_name(winner_) + how : "nobody can force a win"),
                  key());
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
      graph.node(index, look_of(nodes_[index]));
    }
    for (std::size_t from = 0; from < nodes_.size(); ++from) {
      for (const Edge& edge : nodes_[from].edges) {
        const bool is_combine = pieces == nullptr || pieces->move_of({edge.turn.move}).is_combine();
        std::string label =
            edge_count_ <= kMostMovesNamed ? typeset(arena_.turn_text(BigTurn::of(edge.turn))) : "";
        if (edge.played_by)
          label.insert(0, winner_name(edge.played_by) + (label.empty() ? "" : ": "));
        graph.edge(from, edge.to, label,
                   edge.played_by ? marked_edge(is_combine, "weight=4") : plain_edge(is_combine));
      }
    }
    return graph;
  }

 private:
  struct Edge {
    Turn turn;
    std::size_t to = 0;
    std::optional<char> played_by;  // on the winning line
  };
  // Where two teams alternate, a position is won or lost whoever moves, and is one node.
  struct Node : State {
    Count depth = 0;
    Winner winner;
    bool is_cut = false;  // it has moves past the depth
    std::vector<Edge> edges;
  };

  using Key = std::pair<Counts, int>;

  const Seats& seats() const { return arena_.seats(); }
  Key key_of(const Counts& counts, int seat) const {
    return {counts, arena_.is_impartial() ? 0 : seat};
  }

  std::size_t add(const Counts& counts, int seat, Count depth) {
    const auto [entry, is_new] = numbers_.emplace(key_of(counts, seat), nodes_.size());
    if (is_new) nodes_.push_back({{counts, seat}, depth});
    return entry->second;
  }

  void link(std::size_t from, Turn turn, const Counts& child) {
    const std::size_t to = add(child, seats().next(nodes_[from].seat), nodes_[from].depth + 1);
    nodes_[from].edges.push_back({turn, to, std::nullopt});
    Remedies remedies{remedy::input("a smaller n")};
    if (!is_strategy_ && !depth_) remedies.push_back(remedy::set("strategy_only"));
    remedies.push_back(depth_ ? remedy::lower("depth") : remedy::set("depth", "5"));
    limit_graph(nodes_.size(), ++edge_count_, remedies);
  }

  // Breadth first, so that a node's depth is its distance from the start.
  void grow() {
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
      const State state = static_cast<const State&>(nodes_[index]);
      if (nodes_[index].depth == depth_) {
        nodes_[index].is_cut = !arena_.choices(state.position, state.seat).empty();
      } else if (is_strategy_ && seats().team_at(state.seat) == winner_) {
        link_winning_move(index, state);
      } else {
        arena_.for_each_turn(state.position, state.seat,
                             [&](Turn turn, const Counts& child) { link(index, turn, child); });
      }
    }
  }

  // A move to a position that is drawn already keeps the strategy small; so does a late move in
  // the rules' order, which works on large pieces and shortens the game.
  void link_winning_move(std::size_t index, const State& state) {
    const int next = seats().next(state.seat);
    std::optional<std::pair<Turn, Counts>> best;
    bool best_is_drawn = false;
    arena_.for_each_turn(state.position, state.seat, [&](Turn turn, const Counts& child) {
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
        return oracle_->winner(nodes_[edge.to].position, seats().next(seat)) == winner_;
      });
      kept.played_by = seats().team_at(seat);
      index = kept.to;
    }
  }

  std::vector<KeyEntry> key() const {
    std::vector<KeyEntry> entries =
        pieces_of(arena_) != nullptr ? move_key() : std::vector<KeyEntry>();
    if (arena_.is_impartial()) {
      entries.insert(entries.begin(),
                     {{"", "the mover loses", kDark}, {"", "the mover wins", kLight}});
    }
    if (winner_) entries.push_back({"━━━", "a winning line", {kPaper, kRust}});
    if (std::any_of(nodes_.begin(), nodes_.end(), std::mem_fn(&Node::is_cut))) {
      entries.push_back({"…", "play goes on", {}});
    }
    return entries;
  }

  GraphNode look_of(const Node& node) const {
    const std::string position = arena_.position_text(node.position);
    GraphNode look{position, typeset(position) + (node.is_cut ? " …" : "")};
    if (arena_.is_impartial()) {
      look.shading = node.winner == seats().team_at(node.seat) ? kLight : kDark;
      return look;
    }
    look.shading = team_shading(seats(), node.winner);
    if (node.is_cut || !node.edges.empty()) {
      look.notes.push_back(seat_name(seats(), node.seat) + " to move");
    }
    look.notes.push_back(who_wins(node.winner));
    return look;
  }

  const Arena& arena_;
  bool is_strategy_;
  std::optional<Count> depth_;
  std::vector<Node> nodes_;  // the first is the start
  std::size_t edge_count_ = 0;
  std::optional<Oracle> oracle_;
  Winner winner_;
  std::map<Key, std::size_t> numbers_;
};

}  // namespace

Digraph tree_graph(const Game& game, const Position& start, int seat, const TreeOptions& options,
                   const Context& context) {
  const auto arena = arena_for(game, start);
  return SolvedGraph(*arena, {arena->counts_of(start), seat}, options, context).drawn();
}

std::string tree_dot(const Game& game, const Position& start, int seat, const TreeOptions& options,
                     const Context& context) {
  return tree_graph(game, start, seat, options, context).dot();
}

std::string tree_dot(const Arena& arena, const State& start, const TreeOptions& options,
                     const Context& context) {
  return SolvedGraph(arena, start, options, context).drawn().dot();
}

}  // namespace zeck::picture
