import Zeck.Lengths

namespace Zeck

/-! ### The Zeckendorf game's end and lengths, by three weights -/

def shortest (i : Nat) : Nat := value i - 1
def longest (i : Nat) : Nat := value (i + 2) - i - 2

theorem le_value : ∀ i, i ≤ value i
  | 0 | 1 | 2 => by decide
  | i + 3 => by have := le_value (i + 2); have := le_value (i + 1); rw [value]; omega

theorem value_rises : ∀ i, value i < value (i + 1)
  | 0 | 1 => by decide
  | i + 2 => by have := le_value (i + 1); rw [value]; omega

/-- A property of the four rules' gains is one of every move's. -/
theorem gains_of {f : Nat → Nat} {P : Int → Prop} (ones : P (f 2 - (2 * f 1 : Nat)))
    (twos : P ((f 1 + f 3 : Nat) - (2 * f 2 : Nat)))
    (rest : ∀ i, P (f (i + 3) - (f (i + 1) + f (i + 2) : Nat)) ∧
      P ((f (i + 1) + f (i + 4) : Nat) - (2 * f (i + 3) : Nat))) : Gains f P := by
  have one {i} (h : 1 ≤ i) := weighs_single f h
  have two {i} (h : 1 ≤ i) := weighs_pile f 2 h
  intro take give rule
  cases rule with
  | ones => exact ⟨_, _, two (by omega), one (by omega), ones⟩
  | twos => exact ⟨_, _, two (by omega), (one (by omega)).add (one (by omega)), twos⟩
  | combine i h =>
    obtain ⟨i, rfl⟩ := Nat.exists_eq_add_of_le' h
    exact ⟨_, _, (one h).add (one (by omega)), one (by omega), (rest i).1⟩
  | split i h =>
    obtain ⟨i, rfl⟩ := Nat.exists_eq_add_of_le' h
    exact ⟨_, _, two (by omega), (one (by omega)).add (one (by omega)), (rest i).2⟩

theorem Over.lacks {x take give} (over : Over x) (rule : Rule take give) : ¬ ∀ i, take i ≤ x i :=
  fun held => over ⟨_, take, give, fun i => x i - take i, rule,
    funext fun i => by have := held i; simp only [add_apply]; omega, rfl⟩

theorem Over.sparse {x} (over : Over x) {i} (h : 1 ≤ i) : x i + x (i + 1) ≤ 1 := by
  have lone {i} (h : 1 ≤ i) : x i ≤ 1 := by
    obtain ⟨_, rule⟩ : ∃ give, Rule (2 * F i) give := match i, h with
      | 1, _ => ⟨_, .ones⟩ | 2, _ => ⟨_, .twos⟩ | i + 3, _ => ⟨_, .split _ (by omega)⟩
    refine Nat.not_lt.1 fun _ => over.lacks rule fun j => ?_
    simp only [mul_apply, F]; grind
  have := lone h
  have := lone (i := i + 1) (by omega)
  refine Nat.not_lt.1 fun _ => over.lacks (.combine i h) fun j => ?_
  simp only [add_apply, F]; grind

theorem Over.greedy {x} (over : Over x) : ∀ i, low value x i < value (i + 1)
  | 0 => by simp [low, value]
  | 1 => by have := over.sparse (i := 1) (by omega); simp [low, value]; omega
  | i + 2 => by
    have := over.greedy i
    have := over.greedy (i + 1)
    have := over.sparse (i := i + 1) (by omega)
    rcases show x (i + 2) = 0 ∨ x (i + 2) = 1 ∧ x (i + 1) = 0 by grind with h | h <;> grind [low, value]

theorem fibonacci_bounded : Bounded longest 3 where
  one := by decide
  rises i _ := value_rises i
  keeps := gains_of (by decide) (by decide) fun i => by grind [value]
  greedy _ over := over.greedy
  gains := gains_of (by decide) (by decide) fun i => by
    have := le_value (i + 1)
    have := le_value (i + 2)
    simp only [longest, value]; omega
  small
    | 1, _ => by decide
    | i + 2, _ => by have := value_rises (i + 1); grind [longest, value]

/-- The end of some game on n. -/
theorem some_end (n : Nat) : ∃ k x, Reaches n k x ∧ Over x :=
  have ⟨k, x, _, rest⟩ := fibonacci_bounded.finish (n := n) .start
  ⟨k, x, rest⟩

theorem weigh_value (n : Nat) : weigh value n = n :=
  have ⟨_, _, play, over⟩ := some_end n
  (fibonacci_bounded.at_end play over value).unique (fibonacci_bounded.total play)

theorem weigh_shortest (n : Nat) : weigh shortest n = n - weigh (fun _ => 1) n := by
  have sums : ∀ i m, weighFrom shortest i m + weighFrom (fun _ => 1) i m = weighFrom value i m := by
    intro i
    induction i with
    | zero => exact fun _ => rfl
    | succ i ih =>
      intro m
      obtain ⟨less, h⟩ := Nat.exists_eq_add_of_le' (Nat.le_trans (Nat.le_add_left 1 i) (le_value (i + 1)))
      simp only [weighFrom, ← ih, shortest, h, Nat.add_sub_cancel, Nat.mul_add]; omega
  have := sums n n
  have := weigh_value n
  simp only [weigh] at *; omega

theorem play_ends_at_the_decomposition : PlayEndsAtTheDecomposition := fun n => by
  refine ⟨⟨_, fun k x play => (fibonacci_bounded.longest n k x play).1⟩, weigh_value n,
    fun k x play over i => ⟨fibonacci_bounded.numeral n k x play over i, ?_⟩⟩
  cases i with
  | zero => have := (fibonacci_bounded.total play).1; have := over.sparse Nat.le.refl; grind
  | succ i => exact over.sparse (by omega)

theorem the_shortest_game : TheShortestGame := fun n => by
  have positive (i) : 1 ≤ value (i + 1) ∧ 1 ≤ value (i + 2) := by
    have := le_value (i + 1); have := le_value (i + 2); omega
  have gains : Gains shortest (· ≤ 1) := gains_of (by decide) (by decide) fun i => by
    have := positive i; grind [shortest, value]
  have builds : Builds shortest
    | 2, _ => ⟨_, _, .ones, weighs_pile _ 2 Nat.le.refl, rfl⟩
    | i + 3, _ => ⟨_, _, .combine (i + 1) (by omega),
        (weighs_single _ (by omega)).add (weighs_single _ (by omega)),
        by have := positive i; grind [shortest, value]⟩
  simp only [← weigh_shortest]
  exact ⟨fibonacci_bounded.shortest rfl builds n, fibonacci_bounded.at_least rfl gains n⟩

theorem the_longest_game : TheLongestGame := fun n k x play => by
  obtain ⟨sharp, linear⟩ := fibonacci_bounded.longest n k x play
  refine ⟨fun i small => ?_, by omega, sharp⟩
  match i with
  | 0 | 1 | 2 =>
    have : ∀ i < 3, ∀ n < value (i + 1), weigh longest n ≤ i * n := by decide
    exact Nat.le_trans sharp (this _ (by omega) n small)
  | i + 3 => rw [Nat.add_mul]; omega

end Zeck
