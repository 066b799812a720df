import Zeck.Nacci.Moves
import Zeck.Winning

namespace Zeck

/-! ### A search that the kernel runs, for single small games -/

structure Counts where
  (a b d e : Nat)

def Counts.position (v : Counts) : Position := small v.a v.b v.d v.e

/-- No move takes a fourth. -/
abbrev Counts.Few (c k : Nat) (v : Counts) : Prop := v.e < c ∨ v.e = c ∧ (v.d < c ∨ 2 ≤ k ∧ v.b < c)

def Counts.children (c k : Nat) : Counts → List Counts := fun ⟨a, b, d, e⟩ =>
  (if c < a then [⟨a - (c + 1), b + 1, d, e⟩] else []) ++
  (if onesInThird c k ≤ a ∧ c ≤ b then [⟨a - onesInThird c k, b - c, d + 1, e⟩] else []) ++
  (if c < b then [⟨a + (c + 1 - onesInThird c k), b - (c + 1), d + 1, e⟩] else []) ++
  (if onesInFourth c k ≤ a ∧ c ≤ b ∧ c ≤ d then [⟨a - onesInFourth c k, b - c, d - c, e + 1⟩] else []) ++
  (if c < d then [⟨a + (onesInThird c k - onesInFourth c k), b, d - (c + 1), e + 1⟩] else [])

variable {c k : Nat} (hc : 1 ≤ c) (hk : 1 ≤ k)

include hc hk in
theorem Counts.moves {v : Counts} (few : v.Few c k) (y : Position) :
    nacci c k v.position y ↔ ∃ child ∈ v.children c k, y = child.position := by
  simp only [children, List.mem_append, List.mem_ite_nil_right, List.mem_singleton, or_and_right, exists_or,
    and_assoc (b := _ = _), exists_and_left, exists_eq_left, or_assoc, position]
  refine ⟨fun step => moves_of_small hc hk step few, ?_⟩
  rintro (⟨h, rfl⟩ | ⟨h, rfl⟩ | ⟨h, rfl⟩ | ⟨h, rfl⟩ | ⟨h, rfl⟩)
  · exact make_second hk h
  · exact combine_third hk h
  · exact carry_seconds hk h
  · exact combine_fourth hk h
  · exact carry_thirds hk h

/-- Shows, within so many turns, that the team with these turns wins; or with `false` that it does not. -/
def shows (c k : Nat) (mine : Nat → Bool) (wins : Bool) : (depth turn : Nat) → Counts → Bool
  | 0, _, _ => false
  | depth + 1, turn, v => decide (v.Few c k) &&
    if (v.children c k).isEmpty then 0 < turn && mine (turn - 1) == wins
    else if mine turn == wins then (v.children c k).any (shows c k mine wins depth (turn + 1))
    else (v.children c k).all (shows c k mine wins depth (turn + 1))

include hc hk in
theorem shows_sound {seats : List Nat} {T mine wins depth turn v} (agree : ∀ i < turn + depth, teamAt seats i = T ↔ mine i)
    (shown : shows c k mine wins depth turn v) :
    CanWin (nacci c k) seats T v.position turn ↔ wins := by
  induction depth generalizing turn v with
  | zero => simp [shows] at shown
  | succ depth ih =>
    simp only [shows, Bool.and_eq_true, decide_eq_true_eq] at shown
    obtain ⟨few, shown⟩ := shown
    have moves := Counts.moves hc hk few
    have later {v} := ih (turn := turn + 1) (v := v) fun i _ => agree i (by omega)
    cases children : v.children c k with
    | nil =>
      simp only [children, List.isEmpty_nil, if_true, Bool.and_eq_true, decide_eq_true_eq, beq_iff_eq] at shown
      rw [canWin_at_end (by simp [moves, children]), ← shown.2, ← agree _ (by omega),
        show turn + seats.length - 1 = turn - 1 + seats.length by omega, teamAt, Nat.add_mod_right, teamAt]
    | cons child _ =>
      have some : ∃ y, nacci c k v.position y := ⟨_, (moves _).2 ⟨child, by simp [children], rfl⟩⟩
      rw [if_neg (by simp [children])] at shown
      simp only [canWin_in_play some, agree turn (by omega), moves]
      clear ih agree some moves children few
      cases wins <;> cases hmine : mine turn <;> simp [hmine] at shown later ⊢ <;> grind

end Zeck
