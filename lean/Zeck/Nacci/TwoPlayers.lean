import Zeck.Nacci.Ending
import Zeck.Winning

namespace Zeck

/-! ### Two players

With fewer than c seconds every move is forced. So play passes through c seconds and d thirds, for
d = 0, 1, …, c. The mover wins the last of these, and that decides the others. -/

variable {c k a b d e : Nat} (hc : 1 ≤ c) (hk : 1 ≤ k)

/-- The mover wins if the condition holds, and loses if not. -/
def Decided (c k : Nat) (x : Position) (wins : Prop) : Prop :=
  (wins → MoverWins (nacci c k) x) ∧ (¬ wins → MoverLoses (nacci c k) x)

theorem Decided.congr {x P Q} (decided : Decided c k x P) (same : P ↔ Q := by omega) : Decided c k x Q :=
  propext same ▸ decided

include hc hk

theorem Decided.before {P} (later : Decided c k (small (a - (c + 1)) (b + 1) d e) P)
    (h : c < a ∧ b < c ∧ d ≤ c ∧ (e < c ∨ e = c ∧ d < c)) : Decided c k (small a b d e) (¬ P) :=
  ⟨fun lost => .of_move (make_second hk h.1) (later.2 lost), fun won => .of_moves fun _ step =>
    (only_move hc hk h).1 step ▸ later.1 (Classical.not_not.1 won)⟩

/-- Back through j forced moves, from c seconds. -/
theorem Decided.back {P} (last : Decided c k (small a c d 0) P) (hd : d ≤ c) (j : Nat) (h : j ≤ c) :
    Decided c k (small (a + j * (c + 1)) (c - j) d 0) (P ↔ j % 2 = 0) := by
  induction j with
  | zero => simpa using last
  | succ j ih =>
    have later := ih (by omega)
    rw [show c - j = c - (j + 1) + 1 by omega, ← Nat.add_sub_cancel (a + _) (c + 1), Nat.add_assoc,
      ← Nat.succ_mul] at later
    exact (later.before hc hk (by rw [Nat.succ_mul]; omega)).congr (by grind)

/-- The mover can make a fourth at once, or leave that to a carry of thirds, and one of the two wins. -/
theorem wins_the_last (h : 2 * (c + 1) ≤ a) : MoverWins (nacci c k) (small a c c 0) := by
  have := ones_in_sums c k
  have fourth := combine_fourth (r := nothing) (a := a) (e := 0) hk (c := c) (b := c) (d := c) (by omega)
  rw [Nat.sub_self] at fourth
  rcases mover_wins_or_loses (nacci_ends hc hk (a - onesInFourth c k - (c + 1)) 1 0 1) with wins | loses
  · exact .of_move fourth (.of_moves fun _ step => (only_move hc hk (by omega)).1 step ▸ wins)
  refine .of_move (combine_third hk (by omega)) (.of_moves fun y step => ?_)
  rcases moves_of_small hc hk step (by omega) with ⟨_, rfl⟩ | _ | _ | _ | ⟨_, rfl⟩ <;> try omega
  · exact .of_move (carry_thirds hk (by omega)) (cast (by congr 2 <;> omega) loses)
  · exact .of_move (make_second hk (by omega)) (cast (by congr 2 <;> omega) loses)

/-- With no seconds and one more third, a win is by the forced move, which the mover can also reach
from c + 1 seconds. So that is won either way. -/
theorem wins_with_one_more {P} (h : c + 1 ≤ a ∧ d < c)
    (forced : Decided c k (small (a - onesInThird c k) 1 (d + 1) 0) P) :
    MoverWins (nacci c k) (small a (c + 1) d 0) := by
  have := ones_in_sums c k
  by_cases won : P
  · refine .of_move (carry_seconds hk (by omega)) (.of_moves fun _ step => ?_)
    rw [(only_move hc hk (by omega)).1 step]
    exact cast (by congr 2 <;> omega) (forced.1 won)
  · exact .of_move (combine_third hk (by omega)) (cast (by congr 2; omega) (forced.2 won))

/-- From c seconds and d thirds, by the same with one third more. -/
theorem Decided.round {P} (hd : d < c) (later : Decided c k (small a c (d + 1) 0) P) (ha : c + 1 ≤ a) :
    Decided c k (small (a + c * (c + 1) + onesInThird c k) c d 0) (¬ (P ↔ c % 2 = 0)) ∧
    MoverWins (nacci c k) (small (a + c * (c + 1) + onesInThird c k - (c + 1)) (c + 1) d 0) := by
  have := ones_in_sums c k
  have : c * (c + 1) = (c - 1) * (c + 1) + (c + 1) := by rw [← Nat.succ_mul, Nat.succ_eq_add_one, Nat.sub_add_cancel hc]
  have bare := later.back hc hk hd c Nat.le.refl
  have more : MoverWins (nacci c k) (small (a + c * (c + 1) + onesInThird c k - (c + 1)) (c + 1) d 0) :=
    wins_with_one_more hc hk (P := P ↔ (c - 1) % 2 = 0) (by omega)
      (cast (by congr 2 <;> omega) (later.back hc hk hd (c - 1) (by omega)))
  refine ⟨⟨fun lost => .of_move (combine_third hk (by omega)) ?_, fun won => .of_moves fun y step => ?_⟩, more⟩
  · simpa using bare.2 lost
  · rcases moves_of_small hc hk step (by omega) with ⟨_, rfl⟩ | ⟨_, rfl⟩ | _ | _ | _
    · exact more
    · simpa using bare.1 (Classical.not_not.1 won)
    all_goals omega

theorem decided_at (j : Nat) (hj : j ≤ c) (h : 2 * (c + 1) + j * (c * (c + 1) + (c + 1)) ≤ a) :
    Decided c k (small a c (c - j) 0) (c % 2 = 1 ∨ j % 2 = 0) ∧
    (0 < j → MoverWins (nacci c k) (small (a - (c + 1)) (c + 1) (c - j) 0)) := by
  have := ones_in_sums c k
  induction j generalizing a with
  | zero => exact ⟨⟨fun _ => wins_the_last hc hk (by omega), by omega⟩, by omega⟩
  | succ j ih =>
    rw [Nat.succ_mul j] at h
    obtain ⟨a, rfl⟩ : ∃ rest, a = rest + c * (c + 1) + onesInThird c k :=
      ⟨a - c * (c + 1) - onesInThird c k, by omega⟩
    have later := (ih (a := a) (by omega) (by omega)).1
    rw [show c - j = c - (j + 1) + 1 by omega] at later
    obtain ⟨decided, more⟩ := later.round hc hk (by omega) (by omega)
    exact ⟨decided.congr (by grind), fun _ => more⟩

/-- After the c forced moves, and after one more like them. -/
theorem after_the_opening {n} (h : (c + 1) ^ 3 + c + 1 ≤ n) : c * (c + 1) + (c + 1) ≤ n ∧
    MoverWins (nacci c k) (small (n - c * (c + 1)) c 0 0) ∧
    MoverWins (nacci c k) (small (n - c * (c + 1) - (c + 1)) (c + 1) 0 0) := by
  have : (c + 1) ^ 3 + c + 1 = c * (c + 1) + (2 * (c + 1) + c * (c * (c + 1) + (c + 1))) := by grind
  have ⟨decided, more⟩ := decided_at hc hk (a := n - c * (c + 1)) c Nat.le.refl (by omega)
  rw [Nat.sub_self] at decided more
  exact ⟨by omega, decided.1 (by omega), more hc⟩

omit hc hk

theorem parity_names_the_winner : ParityNamesTheWinner := fun c k n hc hk h => by
  obtain ⟨room, wins, -⟩ := after_the_opening hc hk h
  have first := Decided.back hc hk (P := True) ⟨fun _ => wins, by simp⟩ (by omega) c Nat.le.refl
  rw [Nat.sub_add_cancel (by omega), Nat.sub_self, ← start_eq] at first
  split
  · exact first.1 (by simpa)
  · exact first.2 (by simp [*])

theorem the_earliest_mistake : TheEarliestMistake := fun c k n hc hk h => by
  obtain ⟨room, wins, mistake⟩ := after_the_opening hc hk h
  have laid (a b : Nat) : a * F 1 + b * F 2 = small a b 0 0 := by counts
  simp only [laid, Nat.succ_mul _ (c + 1), Nat.sub_add_eq _ _ (c + 1)]
  refine ⟨fun turns early _ => only_move hc hk ?_, wins, make_second hk (by omega), mistake⟩
  have := Nat.mul_le_mul_right (c + 1) (Nat.le_of_lt early)
  omega

end Zeck
