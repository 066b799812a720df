import Zeck.Nacci.Moves
import Zeck.Stealing

namespace Zeck

/-! ### The detours of the game

A combine does in one move what a new second and a carry do in two. -/

variable {c k a b d e s i j : Nat} {r x : Position} (hk : 1 ≤ k)
include hk

theorem pile_up (j : Nat) (h : j * (c + 1) ≤ a) :
    Steps (nacci c k) j (lay r a b d e) (lay r (a - j * (c + 1)) (b + j) d e) := by
  induction j with
  | zero => simpa using .none
  | succ j ih =>
    rw [Nat.succ_mul] at h ⊢
    exact Nat.sub_add_eq .. ▸ (ih (by omega)).snoc (make_second hk (by omega))

theorem third_slowly (h : c < a ∧ c ≤ b) :
    Steps (nacci c k) 2 (lay r a b d e) (lay r (a - onesInThird c k) (b - c) (d + 1) e) := by
  have := ones_in_sums c k
  exact (Steps.one (make_second hk h.1)).snoc (cast (by congr 2 <;> omega) (carry_seconds (c := c) hk
    (r := r) (a := a - (c + 1)) (b := b + 1) (d := d) (e := e) (by omega)))

theorem thirds_both_ways (j : Nat) (h : j * (c + 1) ≤ a ∧ j * c ≤ b) :
    Detour (nacci c k) j j (lay r a b d e) := by
  have := ones_in_sums c k
  induction j generalizing a b d with
  | zero => exact ⟨_, .none, .none⟩
  | succ j ih =>
    simp only [Nat.succ_mul] at h
    obtain ⟨y, short, long⟩ := ih (a := a - onesInThird c k) (b := b - c) (d := d + 1) (by omega)
    exact ⟨y, Nat.add_comm .. ▸ (Steps.one (combine_third hk (by omega))).trans short,
      (show 2 + (j + j) = j + 1 + (j + 1) by omega) ▸ (third_slowly hk (by omega)).trans long⟩

/-- After i more seconds, j thirds are made in j moves or in twice as many. -/
theorem detour_by_thirds (i j : Nat) (h : i * (c + 1) + j * (c + 1) ≤ x 1 ∧ j * c ≤ x 2 + i) :
    Detour (nacci c k) (i + j) j x :=
  lay_self x ▸ (pile_up hk i (by omega)).detour (thirds_both_ways hk j (by omega))

/-- After i more seconds, a fourth is made in one move or in three. -/
theorem detour_by_a_fourth (i : Nat) (h : i * (c + 1) + c < x 1 ∧ c ≤ x 2 + i ∧ c ≤ x 3) :
    Detour (nacci c k) (i + 1) 2 x := by
  have := ones_in_sums c k
  rw [lay_self x]
  refine (pile_up hk i (by omega)).detour ⟨_, .one (combine_fourth hk (by omega)),
    (third_slowly hk (by omega)).snoc (cast ?_ (carry_thirds (c := c) hk (r := x) (d := x 3 + 1) (e := x 4)
      (a := x 1 - i * (c + 1) - onesInThird c k) (b := x 2 + i - c) (by omega)))⟩
  congr 2 <;> omega

/-- In c + 1 moves the seconds are all used up, and no more than c thirds are left. -/
theorem clear_seconds (hc : 1 ≤ c) (h : c * (c + 1) + (c + 1) ≤ a ∧ (b ≤ 1 ∧ d < c ∨ b = 0 ∧ d = c)) :
    ∃ a' d' e', Steps (nacci c k) (c + 1) (small a b d e) (small a' 0 d' e') ∧ a ≤ a' + c * (c + 1) + (c + 1) ∧
      (d < c ∧ d' = d + 1 ∧ e' = e ∨ d = c ∧ d' = 0 ∧ e' = e + 1) := by
  have := ones_in_sums c k
  have piled := pile_up (c := c) (r := nothing) (a := a) (b := b) (d := d) (e := e) hk c (by omega)
  obtain ⟨rfl, _⟩ | ⟨rfl, _⟩ | ⟨rfl, _⟩ : b = 0 ∧ d < c ∨ b = 1 ∧ d < c ∨ b = 0 ∧ d = c := by omega
  · exact ⟨_, _, _, (show 0 + c - c = 0 by omega) ▸ piled.snoc (combine_third hk (by omega)), by omega⟩
  · exact ⟨_, _, _, (show 1 + c - (c + 1) = 0 by omega) ▸ piled.snoc (carry_seconds hk (by omega)), by omega⟩
  · exact ⟨_, _, _, (show 0 + c - c = 0 by omega) ▸ piled.snoc (combine_fourth hk (by omega)), by omega⟩

variable {Team : Type} [Inhabited Team] {seats : List Team} {T : Team}

/-- While there are ones enough, play goes on. -/
theorem CanWin.goes_on (wins : CanWin (nacci c k) seats T x s) (h : c < x 1) :
    ∃ y, nacci c k x y ∧ CanWin (nacci c k) seats T y (s + 1) :=
  wins.onward ((congrArg (nacci c k · _) (lay_self x)).mpr (make_second hk h))

theorem CanWin.drift (wins : CanWin (nacci c k) seats T x s) (j : Nat) (h : j * (c + 1) ≤ x 1) :
    ∃ y, CanWin (nacci c k) seats T y (s + j) ∧ x 1 ≤ y 1 + j * (c + 1) := by
  induction j with
  | zero => exact ⟨x, wins, by omega⟩
  | succ j ih =>
    rw [Nat.succ_mul] at h ⊢
    obtain ⟨y, wins, _⟩ := ih (by omega)
    obtain ⟨z, step, wins⟩ := wins.goes_on hk (by omega)
    exact ⟨z, wins, by have := (effect_of_move hk step).1; omega⟩

/-- A team cannot win if, while ones last, the others have c + 2 turns in a row for each seat by which
it can be shifted. -/
theorem long_wait {n gap} (apart : Apart seats T gap) (idle : Idle seats T s (gap * (c + 2)))
    (h : (s + gap * (c + 1)) * (c + 1) ≤ n) : ¬ CanWin (nacci c k) seats T (start n) 0 := fun wins => by
  have : (s + gap * (c + 1)) * (c + 1) = s * (c + 1) + (gap * c * (c + 1) + gap * (c + 1)) := by grind
  have ones : start n 1 = n := by simp [start_eq, lay]
  obtain ⟨y, wins, _⟩ := wins.drift hk s (by omega)
  exact wins.steal apart (detour_by_thirds hk (gap * c) gap (by omega)) (idle.within (by grind))

end Zeck
