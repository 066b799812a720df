import Zeck.Positions

namespace Zeck

/-! ### The weight of a position, and of a numeral -/

/-- The weight of the pieces up to term number k. -/
def low (f : Nat → Nat) (x : Position) : Nat → Nat
  | 0 => 0
  | k + 1 => low f x k + x (k + 1) * f (k + 1)

/-- The weight of a position with finitely many pieces. -/
def Weighs (f : Nat → Nat) (x : Position) (total : Nat) : Prop :=
  x 0 = 0 ∧ ∃ top, ∀ k, top ≤ k → x k = 0 ∧ low f x k = total

theorem low_add (f : Nat → Nat) (x y : Position) (k : Nat) :
    low f (x + y) k = low f x k + low f y k := by
  induction k with
  | zero => rfl
  | succ k ih => simp only [low, ih, add_apply, Nat.add_mul]; omega

theorem weighs_of_finite (f : Nat → Nat) {x : Position} {top : Nat} (zero : x 0 = 0)
    (h : ∀ k, top ≤ k → x k = 0) : Weighs f x (low f x top) := by
  refine ⟨zero, top, fun k hk => ⟨h k hk, ?_⟩⟩
  induction hk with
  | refl => rfl
  | step hk ih => simp [low, ih, h _ (Nat.le_succ_of_le hk)]

theorem Weighs.add {f x y a b} (hx : Weighs f x a) (hy : Weighs f y b) : Weighs f (x + y) (a + b) := by
  obtain ⟨x0, s, hs⟩ := hx
  obtain ⟨y0, t, ht⟩ := hy
  refine ⟨by simp [add_apply, x0, y0], s + t, fun k hk => ?_⟩
  simp [add_apply, low_add, hs k (by omega), ht k (by omega)]

theorem Weighs.unique {f x a b} (ha : Weighs f x a) (hb : Weighs f x b) : a = b := by
  obtain ⟨-, s, hs⟩ := ha
  obtain ⟨-, t, ht⟩ := hb
  rw [← (hs (s + t) (by omega)).2, (ht (s + t) (by omega)).2]

theorem Weighs.swap {f take give rest t a b} (h : Weighs f (take + rest) t) (ha : Weighs f take a)
    (hb : Weighs f give b) : ∃ u, Weighs f (give + rest) u ∧ u + a = t + b := by
  have ⟨zero, top, above⟩ := h
  have others := weighs_of_finite f (x := rest) (Nat.add_eq_zero_iff.1 zero).2
    fun k hk => (Nat.add_eq_zero_iff.1 (above k hk).1).2
  exact ⟨_, hb.add others, by have := h.unique (ha.add others); omega⟩

theorem weighs_pile (f : Nat → Nat) (c : Nat) {i : Nat} (h : 1 ≤ i) :
    Weighs f (c * single i) (c * f i) := by
  have sums : ∀ k, low f (c * single i) k = if i ≤ k then c * f i else 0 := by
    intro k
    induction k with
    | zero => simp only [low]; grind
    | succ k ih => simp only [low, ih, mul_apply, single_apply]; grind
  refine ⟨by simp only [mul_apply, single_apply]; grind, i + 1, fun k hk => ?_⟩
  simp only [sums, mul_apply, single_apply]; grind

theorem weighs_single (f : Nat → Nat) {i : Nat} (h : 1 ≤ i) : Weighs f (single i) (f i) := by
  have : 1 * single i = single i := funext fun k => Nat.one_mul _
  simpa [this] using weighs_pile f 1 h

theorem Weighs.count {i x t} (h : Weighs (single i) x t) : x i = t := by
  obtain ⟨zero, top, above⟩ := h
  have sums : ∀ k, low (single i) x k = if i ≤ k then x i else 0 := by
    intro k
    induction k with
    | zero => simp only [low]; grind
    | succ k ih => simp only [low, ih, single_apply]; grind
  rw [← (above (top + i) (by omega)).2, sums, if_pos (by omega)]

theorem Weighs.le {f g x a b} {c : Nat} (h : ∀ k, 1 ≤ k → f k ≤ c * g k) (ha : Weighs f x a)
    (hb : Weighs g x b) : a ≤ c * b := by
  have sums : ∀ k, low f x k ≤ c * low g x k := by
    intro k
    induction k with
    | zero => simp [low]
    | succ k ih =>
      have := Nat.mul_le_mul_left (x (k + 1)) (h (k + 1) (by omega))
      rw [Nat.mul_left_comm] at this
      simp only [low, Nat.mul_add]; omega
  obtain ⟨-, s, hs⟩ := ha
  obtain ⟨-, t, ht⟩ := hb
  rw [← (hs (s + t) (by omega)).2, ← (ht (s + t) (by omega)).2]
  exact sums _

/-- The pieces below each term total less than it. -/
def Greedy (x : Position) : Prop := ∀ k, low value x k < value (k + 1)

theorem Greedy.weighs {x n} (greedy : Greedy x) (large : ∀ k, k < value (k + 1))
    (total : Weighs value x n) (f : Nat → Nat) : Weighs f x (weigh f n) := by
  have digits : ∀ k, weighFrom f k (low value x k) = low f x k := by
    intro k
    induction k with
    | zero => rfl
    | succ k ih =>
      have := greedy k
      simp only [weighFrom, low]
      rw [Nat.add_mul_div_right _ _ (by omega), Nat.add_mul_mod_self_right, Nat.div_eq_of_lt this,
        Nat.mod_eq_of_lt this, ih]
      simp [Nat.add_comm]
  have same : ∀ k, n ≤ k → weighFrom f k n = weigh f n := by
    intro k hk
    induction hk with
    | refl => rfl
    | @step k hk ih =>
      have : n < value (k + 1) := Nat.lt_of_le_of_lt hk (large k)
      simp [weighFrom, Nat.div_eq_of_lt this, Nat.mod_eq_of_lt this, ih]
  obtain ⟨zero, top, above⟩ := total
  refine ⟨zero, top + n, fun k hk => ⟨(above k (by omega)).1, ?_⟩⟩
  rw [← digits, (above k (by omega)).2, same k (by omega)]

end Zeck
