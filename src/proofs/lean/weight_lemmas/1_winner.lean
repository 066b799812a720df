/-! ### The winner, where every game has one length modulo the seats -/

theorem Bounded.winner {f c g} (h : Bounded f c) (zero : g 1 = 0)
    (gains : Gains g fun gain => (seats.length : Int) ∣ gain - 1)
    (first n : Nat) (T : Char) : Wins T (start n) first ↔ wonAtEnd T (first + weigh g n) := by
  refine h.backwards (n := n) (fun k x => ∀ seat, seat % seats.length = (first + k) % seats.length →
    (Wins T x seat ↔ wonAtEnd T (first + weigh g n))) (fun k x play later seat turn => ?_) .start first rfl
  by_cases moves : ∃ y, Move x y
  · have later := fun y move => later y move (next seat) (by
      rw [next, Nat.mod_mod, ← Nat.add_assoc, Nat.add_mod, turn, ← Nat.add_mod])
    refine ⟨fun wins => ?_, fun won => ?_⟩
    · cases wins with
      | over over _ => exact absurd moves over
      | play _ move wins => exact (later _ move).1 wins
      | wait _ _ wins => exact (later _ moves.choose_spec).1 (wins _ moves.choose_spec)
    · by_cases ours : team seat = T
      · exact .play ours moves.choose_spec ((later _ moves.choose_spec).2 won)
      · exact .wait ours moves fun y move => (later y move).2 won
  · have last : seat % seats.length = (first + weigh g n) % seats.length := by
      rw [turn, Nat.add_mod, h.modulo zero gains n k x play moves, ← Nat.add_mod]
    have : wonAtEnd T seat = wonAtEnd T (first + weigh g n) := by
      simp only [wonAtEnd, team, Nat.add_sub_assoc (show 1 ≤ seats.length by decide)]
      rw [Nat.add_mod, last, ← Nat.add_mod]
    rw [← this]
    refine ⟨fun wins => ?_, .over moves⟩
    cases wins with
    | over _ won => exact won
    | play _ move _ => exact absurd ⟨_, move⟩ moves
    | wait _ some _ => exact absurd some moves
