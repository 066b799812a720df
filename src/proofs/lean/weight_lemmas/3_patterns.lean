/-! ### Weighing the patterns -/

/-- Every team has the moves, with no mark, and their pieces are terms. -/
def Pattern.plain (r : Pattern) : Bool :=
  !r.marked && r.teams.has 'A' && (r.take ++ r.give).all fun x => 1 ≤ x.2.at r.first

structure Plain (patterns : List Pattern) : Prop where
  states : States patterns
  plain : patterns.all Pattern.plain

def weightOf (f : Nat → Nat) : Side → Nat → Nat
  | [], _ => 0
  | (count, piece) :: rest, i => count.at i * f (piece.at i) + weightOf f rest i

theorem weighs_eval (f : Nat → Nat) {side : Side} {i : Nat} (h : ∀ x ∈ side, 1 ≤ x.2.at i) :
    Weighs f (eval side i) (weightOf f side i) := by
  induction side with
  | nil => exact weighs_of_finite (top := 0) f rfl fun _ _ => rfl
  | cons x rest ih => exact (weighs_pile f _ (h x (by simp))).add (ih fun y hy => h y (by simp [hy]))

theorem Plain.move {patterns r i} (h : Plain patterns) (hr : r ∈ patterns) (hi : r.holds i) (f) :
    Rule (eval r.take i) (eval r.give i) ∧ Weighs f (eval r.take i) (weightOf f r.take i) ∧
      Weighs f (eval r.give i) (weightOf f r.give i) := by
  have plain := List.all_eq_true.1 h.plain r hr
  simp only [Pattern.plain, Bool.and_eq_true, Bool.not_eq_true', List.all_eq_true,
    decide_eq_true_eq] at plain
  have terms := fun x hx => Nat.le_trans (plain.2 x hx) (x.2.mono (holds_iff.1 hi).1)
  have rule := h.states.sound r hr plain.1.2 i hi
  rw [plain.1.1] at rule
  exact ⟨rule, weighs_eval f fun x hx => terms x (by simp [hx]),
    weighs_eval f fun x hx => terms x (by simp [hx])⟩

/-- From i = N on, the counts are constant and each piece that moves is past K. -/
def settled (K N : Nat) (side : Side) : Bool :=
  side.all fun (count, piece) =>
    count.slope == 0 && (piece.slope == 0 || piece.slope == 1 && K + piece.down ≤ N + piece.up)

theorem smooth_side {rule K N} {f : Nat → Nat} (smooth : Smooth rule K (f ·)) {side : Side}
    (h : settled K N side) : Smooth rule N (weightOf f side ·) := by
  induction side with
  | nil => exact smooth_const rule N 0
  | cons x rest ih =>
    obtain ⟨count, piece⟩ := x
    simp only [settled, List.all_cons, Bool.and_eq_true, Bool.or_eq_true, beq_iff_eq,
      decide_eq_true_eq] at h ih
    have one : Smooth rule N fun i => f (piece.at i) := by
      rcases h.1.2 with fixed | ⟨moves, late⟩
      · simpa [Line.at, fixed] using smooth_const rule N (f (piece.up - piece.down))
      · refine smooth.shift (M := N + piece.up - piece.down) (by omega) fun j => ?_
        simp only [Line.at, moves]; congr 2; omega
    refine one.mix (ih h.2) (count.at 0) 1 0 fun i => ?_
    simp [weightOf, show count.at i = count.at 0 by simp [Line.at, h.1.1]]

/-- `p` times what the move adds to the weight, plus `q`. -/
def Pattern.gain (r : Pattern) (f : Nat → Nat) (p q : Int) (i : Nat) : Int :=
  p * ((weightOf f r.give i : Int) - weightOf f r.take i) + q

def Pattern.tail (r : Pattern) (f : Nat → Nat) (z : Option Nat) (p q : Int)
    (order K first N : Nat) : Bool :=
  settled K N r.take && settled K N r.give && stays z order first N (r.gain f p q)

theorem Pattern.always {r : Pattern} {rule K a b f z p q first N i} (obeys : Obeys rule K a b f)
    (h : r.tail f z p q rule.length K first N) (hi : first ≤ i) : within z (r.gain f p q i) := by
  simp only [Pattern.tail, Bool.and_eq_true] at h
  exact ((smooth_side obeys.smooth h.1.2).mix (smooth_side obeys.smooth h.1.1) p (-p) q
    (by intro; simp only [Pattern.gain]; grind)).always h.2 hi

theorem Plain.gains {patterns rule K a b f} {P : Int → Prop} (h : Plain patterns)
    (obeys : Obeys rule K a b f) (z) (p q : Int) (N : Nat)
    (means : ∀ gain, within z (p * gain + q) → P gain)
    (check : patterns.all fun r => match r.last with
      | none => r.tail f z p q rule.length K r.first N
      | some last => (List.range (last + 1)).all fun i => i < r.first || within z (r.gain f p q i)) :
    Gains f P := by
  intro take give rule
  obtain ⟨r, hr, -, i, hi, -, rfl, rfl⟩ := h.states.complete (P := 'A') (marked := false) rule
  refine ⟨_, _, (h.move hr hi f).2.1, (h.move hr hi f).2.2, means _ ?_⟩
  have check := List.all_eq_true.1 check r hr
  have ⟨first, last⟩ := holds_iff.1 hi
  split at check
  · exact r.always obeys check first
  · have := List.all_eq_true.1 check i (List.mem_range.2 (Nat.lt_succ_of_le (last _ ‹_›)))
    simpa [Nat.not_lt.2 first, Pattern.gain] using this

/-- Whether the move at i gains 1, and gives just the piece k. -/
def Pattern.builds (r : Pattern) (f : Nat → Nat) (k : Nat) : Bool :=
  match r.give with
  | [(count, piece)] =>
    let i := if piece.slope == 0 then r.first else k + piece.down - piece.up
    r.holds i && count.at i == 1 && piece.at i == k && r.gain f 1 (-1) i == 0
  | _ => false

theorem Plain.builds {patterns rule K a b f} (h : Plain patterns) (obeys : Obeys rule K a b f) (N : Nat)
    (check : patterns.any fun r => match r.give, r.last with
      | [(⟨0, 1, 0⟩, ⟨1, up, _⟩)], none => r.first ≤ N && r.tail f (some 0) 1 (-1) rule.length K N N &&
        (List.range (N + up)).all fun k => k < 2 || patterns.any (·.builds f k)
      | _, _ => false) : Builds f := by
  intro k hk
  have ⟨r, hr, builds⟩ : ∃ r ∈ patterns, r.builds f k := by
    obtain ⟨r, hr, check⟩ := List.any_eq_true.1 check
    split at check
    next up down give last =>
      simp only [Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true, List.mem_range,
        Bool.or_eq_true, List.any_eq_true] at check
      by_cases early : k < N + up
      · exact (check.2 k early).resolve_left (by omega)
      have gain := r.always (i := k + down - up) obeys check.1.2 (by omega)
      refine ⟨r, hr, ?_⟩
      simp [within] at gain
      simp [Pattern.builds, give, Pattern.holds, last, Line.at, gain]; omega
    next => cases check
  unfold Pattern.builds at builds
  split at builds
  next count piece give =>
    generalize (if piece.slope == 0 then r.first else k + piece.down - piece.up) = i at builds
    simp only [Bool.and_eq_true, beq_iff_eq] at builds
    obtain ⟨⟨⟨hi, one⟩, made⟩, gain⟩ := builds
    obtain ⟨rule, take, -⟩ := h.move hr hi f
    have : eval r.give i = single k := by funext j; simp [give, eval, one, made]
    refine ⟨_, _, this ▸ rule, take, ?_⟩
    simp only [Pattern.gain, give, weightOf, one, made] at gain; omega
  next => cases builds
