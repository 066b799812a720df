#include "zeck/nim.hpp"

#include "base/numerals/numeral.hpp"
#include "base/numerals/syntax.hpp"
#include "base/support/errors.hpp"
#include "base/support/monitor.hpp"
#include "faces/report/nim_records.hpp"
#include "games/multisets/rule_book.hpp"
#include "games/multisets/traits.hpp"
#include "module.hpp"

namespace zeck::python {
namespace {

// `math.inf`, Sage's `oo`, or their text.
bool is_no_cap(py::handle cap) {
  return PyIndex_Check(cap.ptr()) == 0 && is_infinity(std::string(py::str(cap)));
}

// A size, a pair of a size and a cap, or the text of either.
nim::Heap to_heap(py::handle heap) {
  if (py::isinstance<py::str>(heap)) return nim::Heap::parse(heap.cast<std::string>());
  if (!py::isinstance<py::tuple>(heap)) return nim::Heap::opening(to_natural(heap, "a heap"));
  const auto pair = heap.cast<py::tuple>();
  if (pair.size() != 2) fail("a heap is a size, or a pair of a size and a cap");
  const BigInt size = to_natural(pair[0], "a heap");
  return {size, is_no_cap(pair[1]) ? size : to_natural(pair[1], "a cap")};
}

nim::Position to_heaps(py::handle heaps, py::handle cap, py::handle last) {
  if (!cap.is_none() && !last.is_none()) fail("cap and last do not go together; give one of them");
  nim::Position position{{}, !cap.is_none() || !last.is_none()};
  for (const py::handle given : heaps) {
    nim::Heap& heap = position.heaps.emplace_back(to_heap(given));
    if (!position.shared_cap) continue;
    if (py::isinstance<py::tuple>(given) || heap.last ||
        (py::isinstance<py::str>(given) && given.contains(":"))) {
      fail("with a shared cap or last take, no heap may have its own");
    }
    if (!last.is_none()) {
      heap.last = to_natural(last, "the last take");
    } else if (!is_no_cap(cap)) {
      heap.cap = to_natural(cap, "the cap");
    }
  }
  return !cap.is_none() && is_no_cap(cap) ? nim::without_caps(position) : position;
}

std::vector<nim::Position> to_positions(const nim::TakeRule& rule, const py::list& questions,
                                        py::handle cap, py::handle last) {
  std::vector<nim::Position> positions;
  for (const py::handle heaps : questions) {
    positions.push_back(nim::with_caps(rule, to_heaps(heaps, cap, last)));
  }
  return positions;
}

std::uint32_t to_last_heap(py::handle to) { return to_count(to, "to", 0, UINT32_MAX); }

py::list solve_heaps(const py::list& questions, py::handle cap, py::handle last, py::handle factor,
                     py::handle allow, bool misere, const py::dict& keywords) {
  const nim::Game game = nim::Game::of(to_take_rule(factor, allow), misere);
  nim::SolveOptions options = chosen(keywords, read_nim_solve);
  options.numeral_pieces = kPiecesInProse;
  const std::vector<nim::Position> positions = to_positions(game.rule(), questions, cap, last);
  py::list answers;
  call_void([&](const Context& context) {
    nim::Solver solver(game, context);
    if (positions.size() > 1) solver.prepare(positions.back(), options);
    for (const nim::Position& position : positions) {
      check_interrupt(context);
      const nim::Solution solution = solver.solve(position, options);
      const std::string prose = describe(game, position, solution, keyword_name);
      const Record record = to_record(game, position, solution);
      const py::gil_scoped_acquire gil;
      answers.append(answer(record, prose));
    }
  });
  return answers;
}

// If `is_range`, the two questions are the ends of a range of lone heaps.
py::tuple count_heaps(const py::list& questions, bool is_range, py::handle cap, py::handle last,
                      py::handle factor, py::handle allow, bool misere, const py::dict& keywords) {
  const nim::Game game = nim::Game::of(to_take_rule(factor, allow), misere);
  const nim::SolveOptions options = chosen(keywords, read_nim_solve);
  if (options.grundy) fail("count and grundy do not go together; give one of them");
  const std::vector<nim::Position> positions = to_positions(game.rule(), questions, cap, last);
  const bool has_cap = !cap.is_none();
  const nim::Tally tally = call([&](const Context& context) {
    if (is_range) {
      const nim::Heap& top = positions.back().heaps.front();
      return nim::count(game,
                        {positions.front().heaps.front().size, top.size,
                         has_cap ? std::optional(top.cap) : std::nullopt, top.last},
                        options.method, context);
    }
    nim::Solver solver(game, context);
    nim::Tally sum;
    for (auto position = positions.rbegin(); position != positions.rend(); ++position) {
      check_interrupt(context);
      sum.add(solver.solve(*position, {options.method, 1}));
    }
    return sum;
  });
  return answer(to_record(game, tally), describe(game, tally));
}

py::object heap_after(py::handle heap, py::handle take, py::handle factor, py::handle allow) {
  const nim::Heap left =
      nim::after_take(to_take_rule(factor, allow), to_heap(heap), to_natural(take, "a take"));
  if (left.last) return to_python(left.str());
  return py::make_tuple(to_python(left.size), to_python(left.cap));
}

py::array least_caps(py::handle to, py::handle factor, py::handle allow, bool misere) {
  const nim::Game game = nim::Game::of(to_take_rule(factor, allow), misere);
  const std::uint32_t last = to_last_heap(to);
  return to_array(
      call([&](const Context& context) { return nim::least_winning_caps(game, last, context); }));
}

py::list take_censuses(const py::list& factors, const py::list& conditions,
                       const py::dict& keywords) {
  std::vector<nim::TakeRule> rules;
  for (const py::handle factor : factors) {
    for (const py::handle allow : conditions) rules.push_back(to_take_rule(factor, allow));
  }
  const nim::CensusOptions options = chosen(keywords, read_census);
  py::list answers;
  const auto receive = [&](const nim::Census& census) {
    const py::gil_scoped_acquire gil;
    answers.append(answer(to_record(census), describe(census, keyword_name)));
  };
  call_void(
      [&](const Context& context) { nim::census_of_rules(rules, options, receive, context); });
  return answers;
}

py::tuple prove_rule(py::handle factor, py::handle allow, const py::dict& keywords) {
  const nim::TakeRule rule = to_take_rule(factor, allow);
  const std::uint64_t terms = chosen(keywords, read_proof_terms);
  const auto found = call([&](const Context& context) { return nim::prove(rule, terms, context); });
  return answer(to_record(found), describe(found, keyword_name));
}

py::str lean_of_rule(py::handle factor, py::handle allow, bool has_recurrence) {
  const nim::TakeRule rule = to_take_rule(factor, allow);
  const std::uint64_t terms = has_recurrence ? nim::CensusOptions().proof_terms : 1;
  return to_python(
      call([&](const Context& context) { return lean_proof(nim::prove(rule, terms, context)); }));
}

py::list find_cutoffs(py::handle least, py::handle most) {
  const Factor from = to_factor(least);
  const Factor to = to_factor(most);
  py::list answers;
  for (const nim::Cutoff& cutoff :
       call([&](const Context& context) { return nim::cutoffs(from, to, context); })) {
    answers.append(answer(to_record(cutoff), ""));
  }
  return answers;
}

py::tuple verify_theory(py::handle to, py::handle factor, py::handle allow, bool misere) {
  const nim::Game game = nim::Game::of(to_take_rule(factor, allow), misere);
  const std::uint32_t last = to_last_heap(to);
  const auto found = call([&](const Context& context) { return nim::verify(game, last, context); });
  return answer(to_record(found), describe(found));
}

py::tuple rate_openings(py::handle to, py::handle factor, py::handle allow) {
  const nim::TakeRule rule = to_take_rule(factor, allow);
  const std::uint32_t last = to_last_heap(to);
  const auto found =
      call([&](const Context& context) { return nim::score_openings(rule, last, context); });
  return answer(to_record(found), describe(found));
}

// `system` is a Game or a factor.
py::tuple write_numeral(py::handle number, py::handle system, py::handle limit, py::handle allow) {
  const BigInt n = to_natural(number, "n");
  const std::size_t most = chosen(py::dict(py::arg("limit") = limit), read_numeral);
  Record record;
  Numeral found;
  if (py::isinstance<Game>(system)) {
    const Game& game = system.cast<const Game&>();
    kNumerals.require(game);
    const Rules& rules = game.rules;
    record.push_back({"game", rules.name()});
    found = call([&](const Context& context) {
      return sequence_numeral(rules.table().book.sequence, n, most, context);
    });
  } else {
    const nim::TakeRule rule = to_take_rule(system, allow);
    record.push_back(rule_field(rule, Role::kAnswer));
    found = call([&](const Context& context) { return nim::numeral(rule, n, most, context); });
  }
  append(record, to_record(n, found));
  return answer(record, describe(n, found));
}

}  // namespace

void bind_nim(py::module_& module) {
  module.attr("never") = nim::kNever;
  module.def("nim_solve", solve_heaps);
  module.def("nim_count", count_heaps);
  module.def("after_take", heap_after);
  module.def("least_winning_caps", least_caps);
  module.def("census", take_censuses);
  module.def("nim_prove", prove_rule);
  module.def("nim_lean", lean_of_rule);
  module.def("cutoffs", find_cutoffs);
  module.def("verify", verify_theory);
  module.def("openings", rate_openings);
  module.def("numeral", write_numeral);
}

}  // namespace zeck::python
