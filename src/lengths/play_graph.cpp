#include "lengths/play_graph.hpp"

#include "lengths/ledger.hpp"
#include "support/memory.hpp"
#include "support/monitor.hpp"

namespace zeck {

PlayGraph::PlayGraph(const Players& players, const Context& context)
    : players_(players), context_(context), parents_{kStart} {
  Counts start = players.start();
  start.push_back(players.first_seat());
  states_.insert(start);
}

template <typename Visit>
int PlayGraph::for_each_child(Id state, Visit&& visit) const {
  Counts counts = states_.counts(state);
  const auto seat = static_cast<int>(counts.back());
  counts.pop_back();
  Counts child;
  players_.for_each_option(counts, seat, [&](Turn turn, const Counts& reached) {
    child = reached;
    child.push_back(players_.board().game().seats.next(seat));
    visit(turn, child);
  });
  return seat;
}

void PlayGraph::search(const std::function<bool(Id, int, std::span<const Id>)>& visit) {
  constexpr std::size_t kEdgesPerCheck = 1024;
  Monitor monitor(context_, "trying every reply");
  std::vector<Id> children;
  std::size_t edges = 0;
  for (Id state = kStart; state < size(); ++state) {
    children.clear();
    const int seat = for_each_child(state, [&](Turn, const Counts& child) {
      const auto [id, is_new] = states_.insert(child);
      if (is_new) parents_.push_back(state);
      children.push_back(id);
      if (++edges % kEdgesPerCheck != 0) return;
      monitor.advance(kEdgesPerCheck);
      if (peak_bytes() > usable_memory(context_)) report_full_budget(context_);
    });
    if (!visit(state, seat, children)) return;
  }
}

std::uint64_t PlayGraph::peak_bytes() const {
  // One state's children can be as many as all the states.
  return states_.peak_bytes() + std::uint64_t{4} * size() * sizeof(Id);
}

PlayGraph::Id PlayGraph::find(Counts counts, int seat) const {
  counts.push_back(seat);
  return *states_.find(counts);
}

std::vector<Turn> PlayGraph::turns_along(const std::vector<Id>& path) const {
  std::vector<Turn> turns;
  for (std::size_t step = 0; step + 1 < path.size(); ++step) {
    const Counts next = states_.counts(path[step + 1]);
    for_each_child(path[step], [&](Turn turn, const Counts& child) {
      if (turns.size() == step && child == next) turns.push_back(turn);
    });
  }
  return turns;
}

}  // namespace zeck
