import Zeck.Weights

namespace Zeck

/-! ### What weights tell of a game -/

/-- What any move adds to the weight has this property. -/
def Gains (f : Nat → Nat) (P : Int → Prop) : Prop :=
  ∀ take give, Rule take give → ∃ a b, Weighs f take a ∧ Weighs f give b ∧ P (b - a)

theorem Gains.after {f P n k x} (gains : Gains f P) (h : Reaches n k x) (Q : Nat → Nat → Prop)
    (first : Q 0 (n * f 1)) (step : ∀ k a b : Nat, Q k a → P (b - a) → Q (k + 1) b) :
    ∃ t, Weighs f x t ∧ Q k t := by
  induction h with
  | start => exact ⟨_, weighs_pile f n Nat.le.refl, first⟩
  | move _ move ih =>
    obtain ⟨t, weighs, before⟩ := ih
    obtain ⟨take, give, rest, rule, rfl, rfl⟩ := move
    obtain ⟨a, b, ha, hb, gain⟩ := gains take give rule
    obtain ⟨u, hu, sum⟩ := weighs.swap ha hb
    exact ⟨u, hu, step _ t u before (by rwa [show (u : Int) - t = b - a by omega])⟩

/-- All that is needed to bound the games, by the weights f, and to know where they end. -/
structure Bounded (f : Nat → Nat) (c : Nat) : Prop where
  one : value 1 = 1 ∧ f 1 = 0
  rises : ∀ k, 1 ≤ k → value k < value (k + 1)
  keeps : Gains value (· = 0)
  greedy : ∀ x, Over x → Greedy x
  gains : Gains f (1 ≤ ·)
  small : ∀ k, 1 ≤ k → f k ≤ c * value k

namespace Bounded
variable {f : Nat → Nat} {c : Nat} (h : Bounded f c)
include h

theorem total {n k x} (play : Reaches n k x) : Weighs value x n := by
  obtain ⟨t, weighs, rfl⟩ := h.keeps.after play (fun _ t => t = n) (by simp [h.one.1]) (by omega)
  exact weighs

theorem at_end {n k x} (play : Reaches n k x) (over : Over x) (g : Nat → Nat) :
    Weighs g x (weigh g n) := by
  refine (h.greedy x over).weighs (fun k => ?_) (h.total play) g
  induction k with
  | zero => simp [h.one.1]
  | succ k ih => have := h.rises (k + 1) (by omega); omega

theorem weight {n k x} (play : Reaches n k x) : ∃ t, Weighs f x t ∧ k ≤ t :=
  h.gains.after play (· ≤ ·) (by omega) (by omega)

/-- Induction back from the ends of the game. -/
theorem backwards {n} (C : Nat → Position → Prop)
    (step : ∀ k x, Reaches n k x → (∀ y, Move x y → C (k + 1) y) → C k x) {k x}
    (play : Reaches n k x) : C k x := by
  induction left : c * n - k using Nat.strongRecOn generalizing k x with | _ _ ih
  refine step k x play fun y move => ih _ ?_ (play.move move) rfl
  obtain ⟨t, weighs, _⟩ := h.weight (play.move move)
  have := weighs.le h.small (h.total (play.move move))
  omega

theorem finish {n k x} (play : Reaches n k x) : ∃ l y, k ≤ l ∧ Reaches n l y ∧ Over y := by
  refine h.backwards (fun k _ => ∃ l y, k ≤ l ∧ Reaches n l y ∧ Over y) (fun k x play later => ?_) play
  by_cases moves : ∃ y, Move x y
  · obtain ⟨l, y, _, rest⟩ := later _ moves.choose_spec
    exact ⟨l, y, by omega, rest⟩
  · exact ⟨k, x, Nat.le.refl, play, moves⟩

theorem longest (n k x) (play : Reaches n k x) : k ≤ weigh f n ∧ weigh f n ≤ c * n := by
  obtain ⟨l, y, _, play, over⟩ := h.finish play
  obtain ⟨t, weighs, _⟩ := h.weight play
  have := weighs.unique (h.at_end play over f)
  exact ⟨by omega, (h.at_end play over f).le h.small (h.total play)⟩

theorem numeral (n k x) (play : Reaches n k x) (over : Over x) (i : Nat) : x i = weigh (single i) n :=
  (h.at_end play over _).count

theorem at_least {g} (zero : g 1 = 0) (gains : Gains g (· ≤ 1)) (n k x) (play : Reaches n k x)
    (over : Over x) : weigh g n ≤ k := by
  obtain ⟨t, weighs, _⟩ := gains.after play (fun k t => t ≤ k) (by simp [zero]) (by omega)
  rwa [← weighs.unique (h.at_end play over g)]

theorem modulo {g} {p : Nat} (zero : g 1 = 0) (gains : Gains g fun gain => (p : Int) ∣ gain - 1)
    (n k x) (play : Reaches n k x) (over : Over x) : k % p = weigh g n % p := by
  obtain ⟨t, weighs, divides⟩ := gains.after play (fun k t => (p : Int) ∣ (k : Int) - t)
    (by simp [zero]) fun k a b before gain => by
      have := Int.dvd_sub before gain
      rwa [show (k : Int) - a - (b - a - 1) = (k + 1 : Nat) - b by omega] at this
  rw [← weighs.unique (h.at_end play over g)]
  have := Int.emod_eq_emod_iff_emod_sub_eq_zero.2 (Int.emod_eq_zero_of_dvd divides)
  exact_mod_cast this

theorem exactly {g} (zero : g 1 = 0) (gains : Gains g fun gain => ((0 : Nat) : Int) ∣ gain - 1)
    (n k x) (play : Reaches n k x) (over : Over x) : k = weigh g n := by
  simpa using h.modulo zero gains n k x play over

end Bounded

/-- Each piece but the first is all that some move gives which gains 1. -/
def Builds (g : Nat → Nat) : Prop :=
  ∀ k, 2 ≤ k → ∃ take a, Rule take (single k) ∧ Weighs g take a ∧ a + 1 = g k

/-- Any position comes from ones in as many moves as it weighs: take those moves back. -/
theorem Bounded.built {f c g} (h : Bounded f c) (zero : g 1 = 0) (builds : Builds g) {n t x}
    (weighs : Weighs g x t) (total : Weighs value x n) : Reaches n t x := by
  induction t using Nat.strongRecOn generalizing x with | _ t ih
  by_cases large : ∃ k, 2 ≤ k ∧ 0 < x k
  · obtain ⟨k, hk, held⟩ := large
    obtain ⟨take, a, rule, ha, gain⟩ := builds k hk
    obtain ⟨rest, rfl⟩ : ∃ rest : Position, x = single k + rest :=
      ⟨fun j => x j - single k j, by funext j; simp only [add_apply, single_apply]; grind⟩
    obtain ⟨u, hu, _⟩ := weighs.swap (weighs_single g (by omega)) ha
    obtain ⟨v, w, hv, hw, _⟩ := h.keeps _ _ rule
    obtain ⟨m, hm, _⟩ := total.swap hw hv
    obtain rfl : t = u + 1 := by omega
    obtain rfl : m = n := by omega
    exact (ih u (by omega) hu hm).move ⟨take, _, rest, rule, rfl, rfl⟩
  · obtain ⟨m, rfl⟩ : ∃ m : Nat, x = m * single 1 := by
      refine ⟨x 1, funext fun j => ?_⟩
      have := weighs.1
      have := fun held => large ⟨j, held⟩
      simp only [mul_apply, single_apply]; grind
    rw [weighs.unique (weighs_pile g m Nat.le.refl), total.unique (weighs_pile value m Nat.le.refl),
      zero, h.one.1, Nat.mul_one]
    exact .start

theorem Bounded.shortest {f c g} (h : Bounded f c) (zero : g 1 = 0) (builds : Builds g) (n : Nat) :
    ∃ x, Reaches n (weigh g n) x ∧ Over x := by
  obtain ⟨_, x, _, play, over⟩ := h.finish (n := n) .start
  exact ⟨x, h.built zero builds (h.at_end play over g) (h.total play), over⟩

end Zeck
