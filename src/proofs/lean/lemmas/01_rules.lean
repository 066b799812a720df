/-! ### The rules as data -/

structure Line where
  (slope up down : Nat)

def Line.at (l : Line) (i : Nat) : Nat := l.slope * i + l.up - l.down

theorem Line.mono (l : Line) {i j : Nat} (h : i ≤ j) : l.at i ≤ l.at j := by
  have := Nat.mul_le_mul_left l.slope h
  unfold Line.at; omega

/-- Pairs of a count and a piece. -/
abbrev Side := List (Line × Line)

def eval : Side → Nat → Position
  | [], _ => fun _ => 0
  | (count, piece) :: rest, i => fun k => count.at i * single (piece.at i) k + eval rest i k

theorem eval_eq_zero {side : Side} {i k : Nat} :
    eval side i k = 0 ↔ ∀ x ∈ side, x.1.at i = 0 ∨ k ≠ x.2.at i := by
  induction side with
  | nil => simp [eval]
  | cons x rest ih =>
    simp only [eval, Nat.add_eq_zero_iff, ih, List.forall_mem_cons, single_apply, Nat.mul_eq_zero]
    split <;> simp [*]

/-- The teams that are named, or with `false` all the others. -/
structure Teams where
  (only : Bool) (named : List Char)
  deriving DecidableEq

def Teams.has (teams : Teams) (P : Char) : Bool := teams.named.contains P == teams.only

theorem has_only {named P} : Teams.has ⟨true, named⟩ P ↔ P ∈ named := by simp [Teams.has]
theorem has_except {named P} : Teams.has ⟨false, named⟩ P ↔ P ∉ named := by simp [Teams.has]

structure Pattern where
  (take give : Side)
  (first : Nat) (last : Option Nat) (marked : Bool) (teams : Teams)

def Pattern.holds (r : Pattern) (i : Nat) : Bool :=
  decide (r.first ≤ i) && r.last.all (fun last => i ≤ last)

def RuleOf (P : Char) : Bool → Position → Position → Prop
  | false => RuleBy P
  | true => LastResortBy P

/-- The patterns are exactly the rules of the statement. -/
structure States (patterns : List Pattern) : Prop where
  sound : ∀ {P}, ∀ r ∈ patterns, r.teams.has P → ∀ i, r.holds i →
    RuleOf P r.marked (eval r.take i) (eval r.give i)
  complete : ∀ {P marked take give}, RuleOf P marked take give → ∃ r ∈ patterns, r.teams.has P ∧
    ∃ i, r.holds i ∧ r.marked = marked ∧ take = eval r.take i ∧ give = eval r.give i

def Pattern.Gives (r : Pattern) (i : Nat) (take give : Position) : Prop :=
  eval r.take i = take ∧ eval r.give i = give

theorem holds_iff {r : Pattern} {i} : r.holds i ↔ r.first ≤ i ∧ ∀ last, r.last = some last → i ≤ last := by
  cases h : r.last <;> simp [Pattern.holds, h]

theorem Pattern.Gives.sound {r : Pattern} {P i take give} (h : r.Gives i take give)
    (rule : RuleOf P r.marked take give) : RuleOf P r.marked (eval r.take i) (eval r.give i) :=
  h.1 ▸ h.2 ▸ rule

theorem Pattern.Gives.complete {r : Pattern} {P i take give} (h : r.Gives i take give)
    {patterns : List Pattern} (k : Nat) (listed : patterns[k]? = some r) (own : r.teams.has P)
    (first : r.first ≤ i) (last : ∀ last, r.last = some last → i ≤ last) :
    ∃ r' ∈ patterns, r'.teams.has P ∧ ∃ i, r'.holds i ∧
      r'.marked = r.marked ∧ take = eval r'.take i ∧ give = eval r'.give i :=
  ⟨r, List.mem_of_getElem? listed, own, i, holds_iff.2 ⟨first, last⟩, rfl, h.1.symm, h.2.symm⟩

theorem rule_of_move {P x y} (h : MoveBy P x y) : ∃ marked, Swap (RuleOf P marked) x y := by
  rcases move_iff.1 h with h | h
  · exact ⟨false, h⟩
  · exact ⟨true, h.2⟩
