// The parts of `solve` that a job of many shares.
#pragma once

#include <memory>
#include <string>

#include "solve/checkpoint.hpp"
#include "solve/engine.hpp"
#include "zeck/solve.hpp"

namespace zeck {

// The checkpoint that the options ask for, or null. `subject` is the n, range or position.
std::unique_ptr<Checkpoint> open_checkpoint(const Board& board, const std::string& subject,
                                            int seat, const SolveOptions& options);

Solution solve_one(Engine& engine, int seat, const SolveOptions& options, const Context& context,
                   Checkpoint* checkpoint);

}  // namespace zeck
