import Zeck.Fibonacci
import Zeck.Nim.Schwenk

namespace Zeck

theorem schwenks_theorem : SchwenksTheorem := fun f mono again =>
  have rising : Rising fun t k => k ≤ f t :=
    ⟨again, fun t u _ _ ht le _ _ _ => by have := mono t u ht le; omega⟩
  ⟨_, rising.list, rising.list.solves rising⟩

theorem value_mono {i j} (h : i ≤ j) : value i ≤ value j := by
  induction h with
  | refl => exact Nat.le.refl
  | step _ ih => exact Nat.le_trans ih (Nat.le_of_lt (value_rises _))

theorem fibonacci_nim : FibonacciNim := by
  refine SchwenksList.solves ⟨by omega, by omega⟩ ⟨rfl, fun
    | 1, _ | 2, _ => ⟨1, by decide, by decide, by decide, by omega⟩
    | j + 3, _ => ⟨j + 2, by omega, by rw [value], ?_, fun l _ less => ?_⟩⟩
  all_goals have := value_rises (j + 1)
  · grind [value]
  · have := value_mono (show l ≤ j + 1 by omega); grind [value]

end Zeck
