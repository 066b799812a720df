import Zeck.Positions

namespace Zeck

/-! ### The five moves that every proof is made of

Call the first four terms one, second, third and fourth. -/

/-- The position with these counts of the first four terms, and the rest's counts of the others. -/
def lay (rest : Position) (a b d e : Nat) : Position :=
  fun i => if i = 1 then a else if i = 2 then b else if i = 3 then d else if i = 4 then e else rest i

abbrev small := lay nothing

theorem eq_lay {x r : Position} {a b d e : Nat} : x = lay r a b d e ↔
    x 1 = a ∧ x 2 = b ∧ x 3 = d ∧ x 4 = e ∧ x 0 = r 0 ∧ ∀ i, x (i + 5) = r (i + 5) :=
  ⟨fun h => by simp [h, lay], fun ⟨_, _, _, _, _, high⟩ => funext fun
    | 0 | 1 | 2 | 3 | 4 => by assumption
    | i + 5 => by simpa [lay] using high i⟩

theorem lay_self (x : Position) : x = lay x (x 1) (x 2) (x 3) (x 4) := by simp [eq_lay]

theorem start_eq (n : Nat) : start n = small n 0 0 0 := by simp [eq_lay, start, nothing, mul_apply, F]

/-- The ones in the defining sum of a third, and of a fourth. -/
def onesInThird (c k : Nat) : Nat := if k = 1 then c else c + 1
def onesInFourth (c k : Nat) : Nat := if k = 1 then 0 else if k = 2 then c else c + 1

theorem ones_in_sums (c k : Nat) :
    onesInFourth c k ≤ onesInThird c k ∧ c ≤ onesInThird c k ∧ onesInThird c k ≤ c + 1 := by
  grind [onesInThird, onesInFourth]

variable {c k : Nat} {x y r take give : Position} {a b d e : Nat}

/-- Works out the counts of the pieces that a rule names. -/
macro "counts" : tactic => `(tactic|
  simp +arith [eq_lay, nothing, add_apply, mul_apply, F, eachOf, onesInThird, onesInFourth, *])

theorem NacciRule.move (rule : NacciRule c k take give) (a₀ b₀ d₀ a₁ b₁ d₁ e₁ : Nat) {a' b' d' e' : Nat}
    (sides : take = small a₀ b₀ d₀ 0 ∧ give = small a₁ b₁ d₁ e₁ := by counts)
    (sums : a₀ ≤ a ∧ b₀ ≤ b ∧ d₀ ≤ d ∧ a' + a₀ = a + a₁ ∧ b' + b₀ = b + b₁ ∧ d' + d₀ = d + d₁ ∧ e' = e + e₁ :=
      by omega) : nacci c k (lay r a b d e) (lay r a' b' d' e') := by
  refine ⟨take, give, lay r (a - a₀) (b - b₀) (d - d₀) e, rule, Eq.symm ?_, Eq.symm ?_⟩ <;>
    simp [eq_lay, add_apply, sides, lay, nothing] <;> omega

section
variable (hk : 1 ≤ k)
include hk

theorem make_second (h : c < a) : nacci c k (lay r a b d e) (lay r (a - (c + 1)) (b + 1) d e) :=
  (NacciRule.earlyCombine 1 Nat.le.refl hk).move (c + 1) 0 0 0 1 0 0

theorem combine_third (h : onesInThird c k ≤ a ∧ c ≤ b) :
    nacci c k (lay r a b d e) (lay r (a - onesInThird c k) (b - c) (d + 1) e) :=
  match k, hk with
  | 1, _ => (NacciRule.combine 1 Nat.le.refl).move (onesInThird c 1) c 0 0 0 1 0
  | k + 2, _ => (NacciRule.earlyCombine 2 (by omega) (by omega)).move (onesInThird c (k + 2)) c 0 0 0 1 0

theorem carry_seconds (h : c < b) :
    nacci c k (lay r a b d e) (lay r (a + (c + 1 - onesInThird c k)) (b - (c + 1)) (d + 1) e) :=
  match k, hk with
  | 1, _ => NacciRule.firstSplit.move 0 (c + 1) 0 (c + 1 - onesInThird c 1) 0 1 0
  | k + 2, _ => (NacciRule.carry 2 Nat.le.refl (by omega)).move 0 (c + 1) 0 (c + 1 - onesInThird c (k + 2)) 0 1 0

theorem combine_fourth (h : onesInFourth c k ≤ a ∧ c ≤ b ∧ c ≤ d) :
    nacci c k (lay r a b d e) (lay r (a - onesInFourth c k) (b - c) (d - c) (e + 1)) :=
  match k, hk with
  | 1, _ => (NacciRule.combine 2 (by omega)).move (onesInFourth c 1) c c 0 0 0 1
  | 2, _ => (NacciRule.combine 1 Nat.le.refl).move (onesInFourth c 2) c c 0 0 0 1
  | k + 3, _ => (NacciRule.earlyCombine 3 (by omega) (by omega)).move (onesInFourth c (k + 3)) c c 0 0 0 1

theorem carry_thirds (h : c < d) :
    nacci c k (lay r a b d e) (lay r (a + (onesInThird c k - onesInFourth c k)) b (d - (c + 1)) (e + 1)) :=
  match k, hk with
  | 1, _ => (NacciRule.split 1 Nat.le.refl).move 0 0 (c + 1) (onesInThird c 1 - onesInFourth c 1) 0 0 1
  | 2, _ => NacciRule.firstSplit.move 0 0 (c + 1) (onesInThird c 2 - onesInFourth c 2) 0 0 1
  | k + 3, _ => (NacciRule.carry 3 (by omega) (by omega)).move 0 0 (c + 1)
      (onesInThird c (k + 3) - onesInFourth c (k + 3)) 0 0 1

end

/-- Any other rule takes c + 1 of a later term, or c each of it and of those just before. -/
theorem NacciRule.one_of_five (hk : 1 ≤ k) (rule : NacciRule c k take give)
    (low : ∀ i, c < take i ∨ c ≤ take i ∧ c ≤ take (i - 1) ∧ (k = 1 ∨ c ≤ take (i - 2)) → i ≤ 3) :
    take = small (c + 1) 0 0 0 ∧ give = small 0 1 0 0 ∨
    take = small (onesInThird c k) c 0 0 ∧ give = small 0 0 1 0 ∨
    take = small 0 (c + 1) 0 0 ∧ give = small (c + 1 - onesInThird c k) 0 1 0 ∨
    take = small (onesInFourth c k) c c 0 ∧ give = small 0 0 0 1 ∨
    take = small 0 0 (c + 1) 0 ∧ give = small (onesInThird c k - onesInFourth c k) 0 0 1 := by
  cases rule with
  | earlyCombine i first last =>
    match i, k, first, last with
    | 1, _, _, _ | 2, _ + 2, _, _ | 3, _ + 3, _, _ => clear low; counts
    | i + 4, _, _, _ => exact absurd (low (i + 4) (by counts)) (by omega)
  | combine i first =>
    have := low (i + k) (by
      by_cases k = 1 <;> simp [mul_apply, eachOf, show i ≤ i + k - 1 by omega, *]
      simp [show i ≤ i + k - 2 by omega])
    obtain ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ : i = 1 ∧ k = 1 ∨ i = 2 ∧ k = 1 ∨ i = 1 ∧ k = 2 := by omega
    all_goals clear low; counts
  | carry i first last =>
    match i, k, first, last with
    | 2, _ + 2, _, _ | 3, _ + 3, _, _ => clear low; counts
    | i + 4, _, _, _ => exact absurd (low (i + 4) (by counts)) (by omega)
  | firstSplit =>
    obtain rfl | rfl : k = 1 ∨ k = 2 := by have := low (k + 1) (by counts); omega
    all_goals clear low; counts
  | split i =>
    obtain ⟨rfl, rfl⟩ : i = 1 ∧ k = 1 := by have := low (i + k + 1) (by counts); omega
    clear low; counts

/-- Where no move takes a fourth, there are no others. -/
theorem moves_of_small (hc : 1 ≤ c) (hk : 1 ≤ k) (step : nacci c k (small a b d e) y)
    (few : e < c ∨ e = c ∧ (d < c ∨ 2 ≤ k ∧ b < c)) :
    c < a ∧ y = small (a - (c + 1)) (b + 1) d e ∨
    (onesInThird c k ≤ a ∧ c ≤ b) ∧ y = small (a - onesInThird c k) (b - c) (d + 1) e ∨
    c < b ∧ y = small (a + (c + 1 - onesInThird c k)) (b - (c + 1)) (d + 1) e ∨
    (onesInFourth c k ≤ a ∧ c ≤ b ∧ c ≤ d) ∧ y = small (a - onesInFourth c k) (b - c) (d - c) (e + 1) ∨
    c < d ∧ y = small (a + (onesInThird c k - onesInFourth c k)) b (d - (c + 1)) (e + 1) := by
  obtain ⟨take, give, rest, rule, here, rfl⟩ := step
  obtain ⟨ha, hb, hd, he, zero, high⟩ := eq_lay.1 here.symm
  simp only [add_apply, nothing, Nat.add_eq_zero_iff] at ha hb hd he zero high
  have five := rule.one_of_five hk fun
    | 0 | 1 | 2 | 3 => by omega
    | 4 => by show _ ∨ _ ∧ c ≤ take 3 ∧ (_ ∨ c ≤ take 2) → _; omega
    | i + 5 => by have := high i; omega
  clear few here
  refine five.imp ?_ (.imp ?_ (.imp ?_ (.imp ?_ ?_))) <;> clear five <;> rintro ⟨rfl, rfl⟩ <;>
    simp [eq_lay, add_apply, lay, nothing, zero.2, (high _).2] at ha hb hd he ⊢ <;> omega

/-- With fewer than c seconds, a move is forced. -/
theorem only_move (hc : 1 ≤ c) (hk : 1 ≤ k) (h : c < a ∧ b < c ∧ d ≤ c ∧ (e < c ∨ e = c ∧ d < c)) :
    nacci c k (small a b d e) y ↔ y = small (a - (c + 1)) (b + 1) d e :=
  ⟨fun step => ((moves_of_small hc hk step (by omega)).resolve_right
    (by rintro (⟨_, _⟩ | ⟨_, _⟩ | ⟨_, _⟩ | ⟨_, _⟩) <;> omega)).2,
    fun same => same ▸ make_second hk h.1⟩

/-- What any move can do to the ones, the seconds and the thirds. Only a carry takes c + 1 seconds. -/
theorem effect_of_move (hk : 1 ≤ k) (step : nacci c k x y) :
    x 1 ≤ y 1 + (c + 1) ∧ (x 2 ≤ y 2 + c ∨ x 2 ≤ y 2 + c + 1 ∧ x 3 < y 3 ∧ x 1 ≤ y 1) := by
  obtain ⟨take, give, rest, rule, rfl, rfl⟩ := step
  have mul_ite_one (c : Nat) (p : Prop) [Decidable p] : c * (if p then 1 else 0) = if p then c else 0 := by
    split <;> simp
  cases rule <;> simp only [add_apply, mul_apply, F, eachOf, mul_ite_one] <;> grind

end Zeck
