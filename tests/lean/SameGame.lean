-- This follows the library's statements and the one that `zeck prove --lean` writes for fibonacci.

theorem same_rules {take give} : Rule take give ↔ Zeck.Rule take give := by
  constructor
  · rintro (_ | ⟨i, h⟩ | _ | ⟨i, h⟩)
    · exact .ones
    · exact .combine i h
    · exact .twos
    · exact .split i h
  · rintro (_ | ⟨i, h⟩ | _ | ⟨i, h⟩)
    · exact .rule1
    · exact .rule2 i h
    · exact .rule3
    · exact .rule4 i h

theorem same_moves : Move = Zeck.Move := by
  funext x y
  simp only [Move, Swap, Zeck.Move, Zeck.Swap, same_rules]

theorem same_team (turn : Nat) : team (turn % 2) = Zeck.teamAt seats turn := by
  simp [team, Zeck.teamAt, seats]

theorem same_end (T : Char) (turn : Nat) :
    wonAtEnd T (turn % 2) ↔ Zeck.teamAt seats (turn + seats.length - 1) = T := by
  simp [wonAtEnd, team, Zeck.teamAt, seats]

theorem same_turn (turn : Nat) : next (turn % 2) = (turn + 1) % 2 := by simp [next, seats]

example {T x turn} : Wins T x (turn % 2) ↔ Zeck.CanWin Zeck.Move seats T x turn := by
  rw [← same_moves]
  constructor
  · generalize same : turn % 2 = seat
    intro wins
    induction wins generalizing turn with subst same
    | over over last => exact .over over ((same_end ..).1 last)
    | play mine step _ ih => exact .play (same_team _ ▸ mine) step (ih (same_turn _).symm)
    | wait other some _ ih =>
      exact .wait (same_team _ ▸ other) some fun y step => ih y step (same_turn _).symm
  · intro wins
    induction wins with
    | over over last => exact .over over ((same_end ..).2 last)
    | play mine step _ ih => exact .play (same_team _ ▸ mine) step (same_turn _ ▸ ih)
    | wait other some _ ih =>
      exact .wait (same_team _ ▸ other) some fun y step => same_turn _ ▸ ih y step
