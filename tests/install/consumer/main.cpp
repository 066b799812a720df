#include <iostream>
#include <zeck/prove.hpp>
#include <zeck/solve.hpp>

int main() try {
  const zeck::Game game{zeck::Rules::named("tribonacci")};
  std::cout << zeck::winner_name(zeck::solve(game, 100).winner) << " wins at 100\n";
  const zeck::Theorem theorem = zeck::prove(game).certificate.value().theorem;
  std::cout << zeck::winner_name(theorem.winner) << " wins from " << theorem.from << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
