// Takes the place of proofs/stealing/sat.cpp, as CaDiCaL is not packaged in a form that Emscripten
// can build.
#include "proofs/stealing/learning_solver.hpp"
#include "proofs/stealing/sat.hpp"

namespace zeck {

struct SatSolver::Engine : LearningSolver {
  using LearningSolver::LearningSolver;
};

SatSolver::SatSolver(SearchBudget& budget, int variable_count, Proof)
    : engine_(std::make_unique<Engine>(budget, variable_count)) {}
SatSolver::~SatSolver() = default;

void SatSolver::add(const Clause& clause) { engine_->add(clause); }
bool SatSolver::is_satisfiable(const std::vector<int>& assumptions) {
  return engine_->is_satisfiable(assumptions);
}
bool SatSolver::value(int literal) { return engine_->value(literal); }
bool SatSolver::needed(int assumption) { return engine_->needed(assumption); }
std::vector<Clause> SatSolver::lemmas() { return engine_->lemmas(); }

}  // namespace zeck
