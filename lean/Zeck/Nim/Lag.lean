import Zeck.Nim.Schwenk

namespace Zeck

/-! ### The first losing heaps, and the recurrence that they follow for ever -/

section
variable {allows : Nat → Nat → Prop} {H : Nat → Nat} (rising : Rising allows) (list : SchwenksList allows H)
include rising list

/-- Two comparisons show which term is added. -/
theorem SchwenksList.next {j m} (hj : 1 ≤ j) (hm : 1 ≤ m) (near : allows (H m) (H j))
    (far : m = 1 ∨ ¬ allows (H (m - 1)) (H j)) : H (j + 1) = H j + H m := by
  obtain ⟨l, hl, sum, allowed, least⟩ := list.2 j hj
  rcases Nat.lt_trichotomy l m with less | rfl | more
  · exact absurd (rising.mono _ _ _ _ (list.positive hl) (list.mono hl (by omega)) (list.positive hj)
      Nat.le.refl allowed) (far.resolve_left (by omega))
  · exact sum
  · exact absurd near (least m hm more)

/-- The table starts at 1, and each later entry adds the one that `added` numbers. -/
abbrev Begins (allows : Nat → Nat → Prop) (table added : List Nat) : Prop :=
  table[0]? = some 1 ∧ ∀ j, j < table.length - 1 →
    let m := added[j]!
    1 ≤ m ∧ m ≤ j + 1 ∧ table[j + 1]! = table[j]! + table[m - 1]! ∧ allows table[m - 1]! table[j]! ∧
      (m = 1 ∨ ¬ allows table[m - 2]! table[j]!)

theorem SchwenksList.begins {table added} (begins : Begins allows table added) (j : Nat) :
    j < table.length → H (j + 1) = table[j]! := by
  induction j using Nat.strongRecOn with | _ j ih
  intro inside
  match j with
  | 0 => simp [list.1, begins.1]
  | j + 1 =>
    obtain ⟨hm, early, sum, near, far⟩ := begins.2 j (by omega)
    generalize added[j]! = m at *
    have known (i l) (h : l = i + 1 ∧ i ≤ j) : table[i]! = H l := h.1 ▸ (ih i (by omega) (by omega)).symm
    rw [known j (j + 1) (by omega), known (m - 1) m (by omega)] at sum near
    refine sum ▸ list.next rising (by omega) hm near (Classical.or_iff_not_imp_left.2 fun later => ?_)
    rw [← known j (j + 1) (by omega), ← known (m - 2) (m - 1) (by omega)]
    exact far.resolve_left later

/-- A test of two takes that sums of such pairs pass too, as one on their ratio does. -/
def Additive (test : Nat → Nat → Prop) : Prop := ∀ t k u l, test t k → test u l → test (t + u) (k + l)

/-- If lag + 1 terms in a row show the lag, then so does each later one, as it is a sum of two of them. -/
theorem SchwenksList.lag {near far : Nat → Nat → Prop} (back first : Nat)
    (nears : Additive near ∧ ∀ t k, near t k → allows t k)
    (fars : Additive far ∧ ∀ t k, far t k → ¬ allows t k) (hfirst : 1 ≤ first)
    (shown : ∀ i, first ≤ i → i ≤ first + back + 1 →
      near (H (i + 1)) (H (i + 1 + back)) ∧ far (H i) (H (i + 1 + back))) :
    ∀ i, first ≤ i → H (i + back + 2) = H (i + back + 1) + H (i + 1) := by
  have step (i) (h : 1 ≤ i) (both : near (H (i + 1)) (H (i + 1 + back)) ∧ far (H i) (H (i + 1 + back))) :
      H (i + back + 2) = H (i + back + 1) + H (i + 1) := by
    simpa only [Nat.add_right_comm i 1] using list.next rising (j := i + 1 + back) (m := i + 1) (by omega)
      (by omega) (nears.2 _ _ both.1) (.inr (fars.2 _ _ both.2))
  intro i h
  refine step i (by omega) ?_
  induction i using Nat.strongRecOn with | _ i ih
  by_cases early : i ≤ first + back + 1
  · exact shown i h early
  obtain ⟨l, rfl⟩ : ∃ l, i = l + back + 2 := ⟨i - back - 2, by omega⟩
  have old := ih (l + 1) (by omega) (by omega)
  have last := ih (l + back + 1) (by omega) (by omega)
  have sums := And.intro (nears.1 _ _ _ _ last.1 old.1) (fars.1 _ _ _ _ last.2 old.2)
  have := step l (by omega) (ih l (by omega) (by omega))
  have := step (l + 1) (by omega) old
  have := step (l + back + 1) (by omega) last
  grind

omit rising list

/-- The take k is at most, or at least, p/q times a take t that is not small. -/
abbrev AtMost (p q least t k : Nat) : Prop := least ≤ t ∧ 1 ≤ k ∧ q * k ≤ p * t
abbrev AtLeast (p q least t k : Nat) : Prop := least ≤ t ∧ 1 ≤ k ∧ p * t ≤ q * k

theorem additive_ratios {p q least} : Additive (AtMost p q least) ∧ Additive (AtLeast p q least) := by
  constructor <;> intro t k u l <;> simp only [AtMost, AtLeast, Nat.mul_add] <;> omega

theorem power_grows {least t : Nat} (large : least ≤ t) (power : Nat) : least * t ^ power ≤ t ^ (power + 1) :=
  Nat.pow_succ' ▸ Nat.mul_le_mul_right _ large

theorem first_heaps {table : List Nat} (known : ∀ j, j < table.length → H (j + 1) = table[j]!) (count : Nat)
    (h : count ≤ table.length) : (List.range' 1 count).map H = table.take count :=
  List.ext_getElem (by simp [h]) fun j inside _ => by
    have : j < table.length := by simp at inside; omega
    simpa [Nat.add_comm, this] using known j this

include rising list

/-- The table obeys the recurrence from a term on, and its last terms show the lag. -/
theorem SchwenksList.recurrence {table : List Nat} (known : ∀ j, j < table.length → H (j + 1) = table[j]!)
    (lag start : Nat) {p q p' q' least} (near : ∀ t k, AtMost p q least t k → allows t k)
    (far : ∀ t k, AtLeast p' q' least t k → ¬ allows t k)
    (checked : (1 ≤ lag ∧ lag < start ∧ 2 * lag < table.length) ∧
      (∀ j, j < table.length → start ≤ j + 1 → table[j]! = table[j - 1]! + table[j - lag]!) ∧
      ∀ j, j < table.length → table.length ≤ j + lag + 1 →
        AtMost p q least table[j + 1 - lag]! table[j]! ∧ AtLeast p' q' least table[j - lag]! table[j]!) :
    ∀ n, start ≤ n → H n = H (n - 1) + H (n - lag) := by
  obtain ⟨sizes, early, shown⟩ := checked
  have entry (j n) (h : n = j + 1 ∧ j < table.length) : table[j]! = H n := h.1 ▸ (known j h.2).symm
  intro n late
  by_cases inside : n ≤ table.length
  · rw [← entry (n - 1) n (by omega), ← entry (n - 1 - 1) (n - 1) (by omega), ← entry (n - 1 - lag) (n - lag) (by omega)]
    exact early _ (by omega) (by omega)
  have := list.lag rising (lag - 1) (table.length - 2 * lag) ⟨additive_ratios.1, near⟩ ⟨additive_ratios.2, far⟩
    (by omega) (fun i _ _ => by
      rw [← entry (i + lag - 1) (i + 1 + (lag - 1)) (by omega), ← entry (i + lag - 1 + 1 - lag) (i + 1) (by omega),
        ← entry (i + lag - 1 - lag) i (by omega)]
      exact shown _ (by omega) (by omega)) (n - lag - 1) (by omega)
  exact cast (by congr 2 <;> first | omega | (congr 1; omega)) this

end

end Zeck
