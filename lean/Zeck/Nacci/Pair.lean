import Zeck.Nacci.Ending
import Zeck.Nacci.Teams

namespace Zeck

/-! ### A large team against a pair -/

variable {k p i j n : Nat} {seats : List Char} (hk : 1 ≤ k) (sit : 6 ≤ p ∧ i < j ∧ j < p) (h : 36 ≤ n)
  (seated : seats ≠ []) (pair : ∀ s, teamAt seats s = 'B' ↔ s % p = i ∨ s % p = j)

include hk sit h seated pair in
theorem pair_cannot_win : ¬ CanWin (nacci 1 k) seats 'B' (start n) 0 := by
  have apart (gap) (h : gap ≤ 2 ∧ 1 ≤ gap ∧ i + gap ≠ j ∧ j + gap ≠ i + p) : Apart seats 'B' gap :=
    ⟨seated, fun s => by have := add_mod_cases (i := s) (gap := gap) (p := p); simp only [ne_eq, pair]; omega⟩
  have idle (s length) (h : s + length ≤ i ∨ i < s ∧ s + length ≤ j ∨ j < s ∧ s + length ≤ i + p) :
      Idle seats 'B' s length := fun l _ _ => by
    have := add_mod_cases (i := l / 2) (gap := l - l / 2) (p := p) (by omega)
    rw [Nat.add_sub_cancel' (by omega), Nat.mod_eq_of_lt (a := l / 2) (by omega)] at this
    have := Nat.mod_lt l (show 0 < p by omega)
    simp only [ne_eq, pair]; omega
  by_cases neighbours : i + 1 = j ∨ j + 1 = i + p
  · replace apart := apart 2 (by omega)
    by_cases few : p = 6 ∨ p = 7
    · refine short_wait_of_a_pair (s := if j + 1 = i + p then 1 else (j + 1) % p) (wait := p - 2) hk apart
        (by omega) ?_ (fun round l => ?_) h <;> clear apart idle
      · rcases few with rfl | rfl <;> split <;> omega
      · rcases few with rfl | rfl <;> split <;> simp only [ne_eq, pair] <;> omega
    obtain ⟨s, _, room⟩ : ∃ s ≤ 7, s + 6 ≤ i ∨ i < s ∧ s + 6 ≤ j ∨ j < s ∧ s + 6 ≤ i + p :=
      ⟨if 6 ≤ i then 0 else if i + 1 = j then j + 1 else 1, by grind⟩
    exact long_wait hk apart (idle s 6 room) (by omega)
  replace apart := apart 1 (by omega)
  by_cases opposite : p = 6 ∧ j = i + 3
  · obtain ⟨rfl, rfl⟩ := opposite
    refine short_wait (first := i) Nat.le.refl hk ⟨apart, ?_, ?_, ?_⟩ (by omega) (by omega) <;>
      intro l <;> simp only [ne_eq, pair] <;> omega
  obtain ⟨s, _, room⟩ : ∃ s ≤ 6, s + 3 ≤ i ∨ i < s ∧ s + 3 ≤ j ∨ j < s ∧ s + 3 ≤ i + p :=
    ⟨if 3 ≤ i then 0 else if i + 4 ≤ j then i + 1 else j + 1, by grind⟩
  exact long_wait hk apart (idle s 3 room) (by omega)

theorem a_large_team_beats_a_pair : ALargeTeamBeatsAPair := fun k p i j n hk hp less last h => by
  have team (s) : teamAt ((List.range p).map fun seat => if seat = i ∨ seat = j then 'B' else 'A') s =
      if s % p = i ∨ s % p = j then 'B' else 'A' := by
    simp [teamAt, Nat.mod_lt s (show 0 < p by omega)]
  exact (one_team_wins (U := 'B') (fun s => by rw [team]; split <;> simp) (by decide)
    (start_eq n ▸ nacci_ends Nat.le.refl hk n 0 0 0) 0).resolve_right
    (pair_cannot_win hk ⟨hp, less, last⟩ h (by simp; omega) fun s => by rw [team]; split <;> simp [*])

end Zeck
