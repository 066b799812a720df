import Zeck.Nacci.Moves
import Zeck.Weights

namespace Zeck

/-! ### Play ends, as every move lowers a weight -/

def load (i : Nat) : Nat := if i = 1 then 7 else 4 * i + 4

variable {c k : Nat} {x y take give : Position}

theorem Weighs.part {f t} (whole : Weighs f x t) (inside : ∀ i, y i ≤ x i) : ∃ u, Weighs f y u ∧ u ≤ t := by
  have ⟨zero, top, above⟩ := whole
  have part {z : Position} (inside : ∀ i, z i ≤ x i) := weighs_of_finite f (x := z) (top := top)
    (by have := inside 0; omega) fun i h => by have := inside i; have := (above i h).1; omega
  have sum := (part inside).add (part (z := fun i => x i - y i) fun _ => Nat.sub_le ..)
  rw [show (y + fun i => x i - y i) = x from funext fun i => Nat.add_sub_cancel' (inside i)] at sum
  exact ⟨_, part inside, by have := whole.unique sum; omega⟩

/-- Some of the pieces that a move takes already outweigh all that it gives. -/
theorem NacciRule.lightens (hc : 1 ≤ c) (hk : 1 ≤ k) (rule : NacciRule c k take give) :
    ∃ (part : Position) (a b : Nat), (∀ i, part i ≤ take i) ∧ Weighs load part a ∧ Weighs load give b ∧ b < a := by
  have one (i) (h : 1 ≤ i) := weighs_single load h
  have pile (i) (h : 1 ≤ i) := weighs_pile load (c + 1) h
  have twice (i) : load i ≤ c * load i := Nat.le_mul_of_pos_left _ hc
  cases rule with
  | earlyCombine i h =>
    exact ⟨_, _, _, by grind [add_apply, mul_apply, F, eachOf], (one 1 Nat.le.refl).add (one i h),
      one _ (by omega), by grind [load]⟩
  | combine i h =>
    exact ⟨_, _, _, by grind [add_apply, mul_apply, F, eachOf], (one i h).add (one (i + k) (by omega)),
      one _ (by omega), by grind [load]⟩
  | carry i =>
    refine ⟨_, _, _, fun _ => Nat.le.refl, pile _ (by omega), one _ (by omega), ?_⟩
    have := twice i
    have : load (i + 1) < 2 * load i := by grind [load]
    rw [Nat.succ_mul]; omega
  | firstSplit =>
    refine ⟨_, _, _, fun _ => Nat.le.refl, pile _ (by omega), (one 1 Nat.le.refl).add (one _ (by omega)), ?_⟩
    have := twice (k + 1)
    have : load 1 + load (k + 2) < 2 * load (k + 1) := by grind [load]
    rw [Nat.succ_mul]; omega
  | split i h =>
    refine ⟨_, _, _, fun _ => Nat.le.refl, pile _ (by omega), (weighs_pile load c h).add (one _ (by omega)), ?_⟩
    have := Nat.mul_le_mul_left c (show load i + 5 ≤ load (i + k + 1) by grind [load])
    have : load (i + k + 2) = load (i + k + 1) + 4 := by grind [load]
    rw [Nat.mul_add] at *; rw [Nat.succ_mul]; omega

theorem nacci_ends (hc : 1 ≤ c) (hk : 1 ≤ k) (a b d e : Nat) :
    Acc (fun y x => nacci c k x y) (small a b d e) := by
  have weighed (total) : ∀ x, Weighs load x total → Acc (fun y x => nacci c k x y) x := by
    induction total using Nat.strongRecOn with | _ total ih
    refine fun x weighs => ⟨_, fun y ⟨take, give, rest, rule, here, there⟩ => ?_⟩
    obtain ⟨part, a, b, inside, before, after, lighter⟩ := rule.lightens hc hk
    subst here there
    obtain ⟨u, hu, _⟩ := weighs.part (y := part + rest) fun i => Nat.add_le_add_right (inside i) _
    obtain ⟨v, hv, _⟩ := hu.swap before after
    exact ih v (by omega) _ hv
  exact weighed _ _ (weighs_of_finite load (top := 5) rfl (by grind [lay, nothing]))

end Zeck
