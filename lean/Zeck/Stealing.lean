import Zeck.Winning

namespace Zeck

/-! ### Stealing by a detour

If the others can reach one position in two ways, they can choose whose turn it then is. A team cannot
win both times if that shifts all of its turns onto other teams' seats. -/

inductive Steps {Place : Type} (move : Place → Place → Prop) : Nat → Place → Place → Prop
  | none {x} : Steps move 0 x x
  | snoc {i x y z} : Steps move i x y → move y z → Steps move (i + 1) x z

variable {Place Team : Type} [Inhabited Team] {move : Place → Place → Prop} {seats : List Team}
  {T : Team} {x y z : Place} {s i j gap : Nat}

theorem Steps.one (step : move x y) : Steps move 1 x y := .snoc .none step

theorem Steps.trans (first : Steps move i x y) (second : Steps move j y z) : Steps move (i + j) x z := by
  induction second with
  | none => exact first
  | snoc _ step ih => exact (ih first).snoc step

/-- Some position is both `short` moves away and `gap` more. -/
def Detour (move : Place → Place → Prop) (short gap : Nat) (x : Place) : Prop :=
  ∃ y, Steps move short x y ∧ Steps move (short + gap) x y

theorem Steps.detour (path : Steps move i x y) : Detour move j gap y → Detour move (i + j) gap x :=
  fun ⟨z, short, long⟩ => ⟨z, path.trans short, Nat.add_assoc .. ▸ path.trans long⟩

/-- T has none of so many turns from s on. -/
def Idle (seats : List Team) (T : Team) (s length : Nat) : Prop :=
  ∀ i, s ≤ i → i < s + length → teamAt seats i ≠ T

/-- No two of T's turns are `gap` apart. -/
def Apart (seats : List Team) (T : Team) (gap : Nat) : Prop :=
  seats ≠ [] ∧ ∀ i, teamAt seats i = T → teamAt seats (i + gap) ≠ T

theorem Idle.within (idle : Idle seats T s i) {t j : Nat} (inside : s ≤ t ∧ t + j ≤ s + i := by omega) :
    Idle seats T t j :=
  fun l _ _ => idle l (by omega) (by omega)

theorem CanWin.along (wins : CanWin move seats T x s) (path : Steps move i x y) (idle : Idle seats T s i) :
    CanWin move seats T y (s + i) := by
  induction path with
  | none => exact wins
  | snoc _ step ih => exact (ih wins idle.within).reply (idle _ (by omega) (by omega)) step

theorem CanWin.steal (wins : CanWin move seats T x s) (apart : Apart seats T gap)
    (detour : Detour move i gap x) (idle : Idle seats T s (i + gap)) : False := by
  obtain ⟨y, short, long⟩ := detour
  obtain ⟨l, first, second⟩ := (wins.along short idle.within).clash apart.1 (wins.along long idle)
  exact apart.2 _ first (by rwa [show s + i + l + gap = s + (i + gap) + l by omega])

end Zeck
