import Zeck.Nacci.Pair
import Zeck.Nacci.TwoPlayers
import Zeck.Nim.Lag
import Zeck.Nim.Theorems

/-! Each claim of `Zeck/Statements.lean`, with its proof. -/

namespace Zeck

theorem every_claim :
    PlayEndsAtTheDecomposition ∧
    TheShortestGame ∧
    TheLongestGame ∧
    NobodyWinsTribonacci ∧
    ParityNamesTheWinner ∧
    TheEarliestMistake ∧
    NobodyWinsAmongMany ∧
    NobodyWinsAmongMore ∧
    ATeamWinsPastThePrintedBound ∧
    NobodyWinsAmongTeams ∧
    NobodyWinsAmongMoreTeams ∧
    ALargeTeamBeatsAPair ∧
    SchwenksTheorem ∧
    FibonacciNim :=
  ⟨play_ends_at_the_decomposition,
   the_shortest_game,
   the_longest_game,
   nobody_wins_tribonacci,
   parity_names_the_winner,
   the_earliest_mistake,
   nobody_wins_among_many,
   nobody_wins_among_more,
   a_team_wins_past_the_printed_bound,
   nobody_wins_among_teams,
   nobody_wins_among_more_teams,
   a_large_team_beats_a_pair,
   schwenks_theorem,
   fibonacci_nim⟩

end Zeck

#print axioms Zeck.every_claim
