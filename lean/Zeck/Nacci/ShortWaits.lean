import Zeck.Nacci.Detours

namespace Zeck

/-! ### Where the others' turns are only just enough

They then need a second or two on the board when their turns begin. They leave none, so that the team's
own moves are forced, and make them. -/

variable {c k a b d e s n first : Nat} {x : Position} {Team : Type} [Inhabited Team] {seats : List Team}
  {T : Team} (hc : 1 ≤ c) (hk : 1 ≤ k)

/-- The team's first turn is `first`. It has `size` in a row and then waits for `wait`, at least three times. -/
structure Rota (seats : List Team) (T : Team) (first size wait : Nat) : Prop where
  apart : Apart seats T size
  before : Idle seats T 0 first
  waits : Idle seats T (first + size) wait ∧ Idle seats T (first + size + wait + size) wait

include hc hk

theorem CanWin.forced (wins : CanWin (nacci c k) seats T (small a b d e) s)
    (h : c < a ∧ b < c ∧ d ≤ c ∧ (e < c ∨ e = c ∧ d < c)) :
    CanWin (nacci c k) seats T (small (a - (c + 1)) (b + 1) d e) (s + 1) :=
  have ⟨_, step, wins⟩ := wins.goes_on hk h.1
  (only_move hc hk h).1 step ▸ wins

/-- One player among c + 2. -/
theorem short_wait (rota : Rota seats T first 1 (c + 1)) (early : first ≤ c + 1) (h : 3 * (c + 1) ^ 2 ≤ n) :
    ¬ CanWin (nacci c k) seats T (start n) 0 := fun wins => by
  have := ones_in_sums c k
  have : 3 * (c + 1) ^ 2 = 3 * (c * (c + 1)) + 3 * (c + 1) := by grind
  have := Nat.mul_le_mul_right (c + 1) early
  have square := Nat.succ_mul c (c + 1)
  have steal {a b d e s} (wins : CanWin (nacci c k) seats T (small a (b + 1) d e) s) (idle : Idle seats T s (c + 1))
      (h : c * (c + 1) ≤ a) : False :=
    wins.steal rota.apart (detour_by_thirds hk (c - 1) 1 (by
      rw [← Nat.add_mul, Nat.sub_add_cancel hc]; exact ⟨h, show 1 * c ≤ b + 1 + _ by omega⟩)) idle.within
  rw [start_eq] at wins
  rcases Nat.lt_trichotomy first c with _ | rfl | _
  · have := Nat.mul_le_mul_right (c + 1) (show first ≤ c by omega)
    have wins := wins.along (pile_up hk first (by omega)) rota.before
    exact steal (wins.forced hc hk (by omega)) rota.waits.1.within (by omega)
  · obtain ⟨y, step, wins⟩ := (wins.along (pile_up hk first (by omega)) rota.before).goes_on hk
      (show first < n - _ by omega)
    rcases moves_of_small hc hk step (by omega) with ⟨_, rfl⟩ | ⟨_, rfl⟩ | _ | _ | _ <;> try omega
    · exact steal wins rota.waits.1.within (by omega)
    obtain ⟨_, _, _, path, _⟩ := clear_seconds (a := n - first * (first + 1) - onesInThird first k)
      (b := 0 + first - first) (d := 1) (e := 0) hk hc (by omega)
    exact steal ((wins.along path rota.waits.1.within).forced hc hk (by omega)) rota.waits.2.within (by omega)
  · obtain ⟨_, _, _, path, _⟩ := clear_seconds (a := n) (b := 0) (d := 0) (e := 0) hk hc (by omega)
    exact steal ((wins.along path rota.before.within).forced hc hk (by omega)) rota.waits.1.within (by omega)

/-- With two seconds, or with c thirds, 2c + 2 turns are enough to shift a team by two. -/
theorem CanWin.steal_two (wins : CanWin (nacci c k) seats T x s) (apart : Apart seats T 2)
    (idle : Idle seats T s (2 * c + 2)) (h : 2 * (c * (c + 1)) ≤ x 1 ∧ (2 ≤ x 2 ∨ c ≤ x 3)) : False := by
  rcases h.2 with _ | _
  · refine wins.steal apart (detour_by_thirds hk (2 * c - 2) 2 ?_) idle.within
    rw [← Nat.add_mul, Nat.sub_add_cancel (by omega), Nat.mul_assoc]; omega
  · have := Nat.le_mul_of_pos_left (c + 1) hc
    exact wins.steal apart (detour_by_a_fourth hk c (by omega)) idle.within

/-- One of c + 2 teams of two, if c is at least 2. -/
theorem short_wait_of_two (two : 2 ≤ c) (rota : Rota seats T first 2 (2 * c + 2)) (early : first ≤ 2 * c + 2)
    (h : 6 * (c + 1) * (c + 2) ≤ n) : ¬ CanWin (nacci c k) seats T (start n) 0 := fun wins => by
  have := ones_in_sums c k
  have : 6 * (c + 1) * (c + 2) = 6 * (c * (c + 1)) + 12 * (c + 1) := by grind
  have : first * (c + 1) ≤ 2 * (c * (c + 1)) + 2 * (c + 1) := by
    have := Nat.mul_le_mul_right (c + 1) early; grind
  -- Neither of the team's first two moves can make a fourth.
  have turn {a b d s} (wins : CanWin (nacci c k) seats T (small a b d 0) s) (h : c < a ∧ d < c) :
      ∃ a' b' d', CanWin (nacci c k) seats T (small a' b' d' 0) (s + 1) ∧ a ≤ a' + (c + 1) ∧ d' ≤ d + 1 := by
    obtain ⟨y, step, wins⟩ := wins.goes_on hk h.1
    rcases moves_of_small hc hk step (by omega) with ⟨_, rfl⟩ | ⟨_, rfl⟩ | ⟨_, rfl⟩ | _ | _ <;>
      first | omega | exact ⟨_, _, _, wins, by omega⟩
  rw [start_eq] at wins
  obtain ⟨_, _, _, wins, _⟩ := turn (wins.along (pile_up hk first (by omega)) rota.before) (by omega)
  obtain ⟨a, b, d, wins, _⟩ := turn wins (by omega)
  by_cases ready : 2 ≤ b ∨ c ≤ d
  · exact wins.steal_two hc hk rota.apart rota.waits.1.within ⟨show _ ≤ a by omega, ready⟩
  obtain ⟨a₁, d₁, e₁, path, _⟩ := clear_seconds (a := a) (b := b) (d := d) (e := 0) hk hc (by omega)
  obtain ⟨a₂, d₂, e₂, onward, _⟩ := clear_seconds (a := a₁) (b := 0) (d := d₁) (e := e₁) hk hc (by omega)
  have wins := ((wins.along (path.trans onward) rota.waits.1.within).forced hc hk (by omega)).forced hc hk (by omega)
  exact wins.steal_two hc hk rota.apart rota.waits.2.within ⟨show _ ≤ a₂ - _ - _ by omega, .inl Nat.le.refl⟩

omit hc

/-! With c = 1 only one move is forced. The others pile up more seconds than a pair can clear. -/

theorem CanWin.outlasted (wins : CanWin (nacci 1 k) seats T x s) (j : Nat) (idle : Idle seats T s j)
    (h : 2 * j + 4 ≤ x 1 ∧ 4 ≤ x 2 + j) : ∃ y, CanWin (nacci 1 k) seats T y (s + j + 2) ∧
      x 1 ≤ y 1 + 2 * j + 4 ∧ (2 ≤ y 2 ∨ 1 ≤ y 3 ∨ x 2 + j = 4 ∧ y 2 = 1 ∧ x 1 ≤ y 1 + 2 * j + 2) := by
  rw [lay_self x] at wins
  obtain ⟨y, first, wins⟩ := (wins.along (pile_up hk j (by omega)) idle).goes_on hk (show 1 < x 1 - _ by omega)
  have before := effect_of_move hk first
  simp [lay] at before
  obtain ⟨z, second, wins⟩ := wins.goes_on hk (by omega)
  have := effect_of_move hk second
  exact ⟨z, wins, by omega⟩

/-- A pair of neighbours among six or seven seats, who wait from turn s on. -/
theorem short_wait_of_a_pair {wait} (apart : Apart seats T 2) (few : wait = 4 ∨ wait = 5) (early : s < wait + 2)
    (waits : ∀ round, Idle seats T (s + round * (wait + 2)) wait) (h : 36 ≤ n) :
    ¬ CanWin (nacci 1 k) seats T (start n) 0 := fun wins => by
  have ones : start n 1 = n := by simp [start_eq, lay]
  obtain ⟨x, wins, _⟩ := wins.drift hk s (by omega)
  obtain ⟨y, wins, _, ready⟩ := wins.outlasted hk wait (waits 0).within (by omega)
  by_cases ready : 2 ≤ y 2 ∨ 1 ≤ y 3
  · exact wins.steal_two Nat.le.refl hk apart (waits 1).within (by omega)
  obtain ⟨z, wins, _⟩ := wins.outlasted hk wait (waits 1).within (by omega)
  exact wins.steal_two Nat.le.refl hk apart (waits 2).within (by omega)

end Zeck
