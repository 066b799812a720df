import Zeck.Statements

namespace Zeck

/-- The lemmas that `zeck` copies into its files call a piece by this name. -/
abbrev single := F
theorem single_apply (i k : Nat) : single i k = if k = i then 1 else 0 := rfl

/-! ### Positions -/

theorem add_apply (x y : Position) (k : Nat) : (x + y) k = x k + y k := rfl
theorem mul_apply (c : Nat) (x : Position) (k : Nat) : (c * x) k = c * x k := rfl

end Zeck
