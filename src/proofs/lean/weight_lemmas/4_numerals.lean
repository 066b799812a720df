/-! ### A position with no move is a greedy numeral -/

def Avoids (rs : List Pattern) (x : Position) : Prop :=
  ∀ r ∈ rs, ∀ i, r.holds i → ¬ ∀ k, eval r.take i k ≤ x k

theorem Plain.avoids {patterns x} (h : Plain patterns) (over : Over x) : Avoids patterns x :=
  fun r hr i hi held => over ⟨_, _, _, fun k => x k - eval r.take i k, (h.move hr hi value).1,
    by funext k; have := held k; simp only [add_apply]; omega, rfl⟩

/-- Whether the moves at a later i take the same pieces, only higher. -/
def Pattern.slides (r : Pattern) : Bool :=
  r.last.isNone && r.take.all fun (count, piece) =>
    count.slope == 0 && piece.slope == 1 && piece.down ≤ r.first + piece.up

theorem Avoids.slide {rs x} (h : Avoids rs x) (t : Nat) :
    Avoids (rs.filter Pattern.slides) fun k => x (k + t) := by
  intro r hr i hi held
  simp only [List.mem_filter, Pattern.slides, Bool.and_eq_true, Option.isNone_iff_eq_none] at hr
  obtain ⟨hr, endless, moving⟩ := hr
  have first := (holds_iff.1 hi).1
  refine h r hr (i + t) (by simp [Pattern.holds, endless]; omega) fun k => ?_
  have : eval r.take (i + t) k = if t ≤ k then eval r.take i (k - t) else 0 := by
    clear held
    generalize r.take = side at moving
    induction side with
    | nil => simp [eval]
    | cons y rest ih =>
      simp only [List.all_cons, Bool.and_eq_true, beq_iff_eq, decide_eq_true_eq] at moving ih
      simp only [eval, ih moving.2, Line.at, single_apply, moving.1.1.1, moving.1.1.2]
      have := moving.1.2
      clear ih moving h hr hi
      grind
  have := held (k - t)
  grind

/-- Whether some move is legal, of those whose pieces are up to `top`. -/
def hasMove (rs : List Pattern) (top : Nat) (x : Position) : Bool :=
  rs.any fun r => (List.range (r.last.getD (top + (r.take.map (·.2.down)).sum) + 1)).any fun i =>
    r.holds i && r.take.all fun y => eval r.take i (y.2.at i) ≤ x (y.2.at i)

theorem Avoids.not_above {rs x top y} (h : Avoids rs x) (move : hasMove rs top y) :
    ¬ ∀ k, y k ≤ x k := by
  simp only [hasMove, List.any_eq_true, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq] at move
  obtain ⟨r, hr, i, -, hi, held⟩ := move
  refine fun above => h r hr i hi fun k => Nat.le_trans ?_ (above k)
  by_cases taken : ∃ z ∈ r.take, k = z.2.at i
  · obtain ⟨z, hz, rfl⟩ := taken
    exact held z hz
  · rw [eval_eq_zero.2 fun z hz => .inr fun same => taken ⟨z, hz, same⟩]; omega

/-- The counts, from the top down to b, come before these digits in a dictionary. -/
def Below (x : Position) : List Nat → Nat → Prop
  | [], _ => False
  | d :: ds, b => x (b + ds.length) < d ∨ x (b + ds.length) = d ∧ Below x ds b

/-- Whether counts that do not, beside the pieces that are kept, always have a move. -/
def caps (rs : List Pattern) (top b : Nat) : List Nat → Position → Bool
  | [], _ => false
  | d :: ds, kept => hasMove rs top (kept + (d + 1) * single (b + ds.length)) &&
    (hasMove rs top (kept + d * single (b + ds.length)) ||
      caps rs top b ds (kept + d * single (b + ds.length)))

theorem Avoids.below {rs x top b} (h : Avoids rs x) {ds : List Nat} {kept : Position}
    (capped : caps rs top b ds kept) (held : ∀ k, kept k ≤ x k)
    (high : ∀ k < b + ds.length, kept k = 0) : Below x ds b := by
  induction ds generalizing kept with
  | nil => cases capped
  | cons d ds ih =>
    simp only [caps, Bool.and_eq_true, Bool.or_eq_true, List.length_cons] at capped high
    have more : ∀ c ≤ x (b + ds.length), ∀ k, (kept + c * single (b + ds.length)) k ≤ x k := by
      intro c hc k
      have := held k
      have := high (b + ds.length) (by omega)
      simp only [add_apply, mul_apply, single_apply]; grind
    rcases Nat.lt_trichotomy (x (b + ds.length)) d with less | same | greater
    · exact .inl less
    · have held := more d (by omega)
      refine .inr ⟨same, ih (capped.2.resolve_left (h.not_above · held)) held fun k hk => ?_⟩
      simp [add_apply, mul_apply, single_apply, high k (by omega), Nat.ne_of_lt hk]
    · exact absurd (more (d + 1) greater) (h.not_above capped.1)

theorem Below.slide {x : Position} {t b ds} (h : Below (fun k => x (k + t)) ds b) :
    Below x ds (b + t) := by
  induction ds with
  | nil => exact h
  | cons d ds ih => simp only [Below, Nat.add_right_comm b t] at h ⊢; exact h.imp id (.imp id ih)

theorem Below.total {x b ds} (h : Below x ds (b + 1))
    (lower : ∀ k < b + ds.length, low value x k < value (k + 1)) :
    low value x (b + ds.length) < worth (value ·) ds (b + 1) := by
  induction ds with
  | nil => exact h.elim
  | cons d ds ih =>
    simp only [Below, worth, List.length_cons, ← Nat.add_assoc, low, Nat.add_right_comm b 1] at *
    rcases h with less | ⟨same, h⟩
    · have rest := within_worth (z := none) (f := (value ·)) (b := b + 1) ds (by simp [within])
      have := lower (b + ds.length) (by omega)
      have := Nat.mul_le_mul_right (value (b + ds.length + 1)) less
      simp only [within, decide_eq_true_eq, Nat.succ_mul, ← Int.natCast_mul] at *; omega
    · have := ih h fun k hk => lower k (by omega)
      simp only [same, ← Int.natCast_mul]; omega

def digitsOf : Nat → Nat → List Nat
  | 0, _ => []
  | k + 1, n => n / value (k + 1) :: digitsOf k (n % value (k + 1))

/-- Below `b + rule.length` each term has its own digits. From there on they are the rule's. -/
theorem Plain.greedy {patterns rule K} (h : Plain patterns) (obeys : Obeys rule K 0 0 value) (b : Nat)
    (check : (0 < value 1 && K ≤ b + 1 &&
      caps (patterns.filter Pattern.slides) (b + rule.length) (b + 1) rule nothing) &&
      (List.range (b + rule.length)).all fun k => let ds := digitsOf k (value (k + 1))
        k == 0 || ds.length == k && worth (value ·) ds 1 ≤ value (k + 1) && caps patterns k 1 ds nothing)
    (x : Position) (over : Over x) : Greedy x := by
  simp only [Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq, List.all_eq_true, List.mem_range,
    beq_iff_eq] at check
  obtain ⟨⟨⟨one, late⟩, large⟩, small⟩ := check
  intro k
  induction k using Nat.strongRecOn with | _ k ih
  by_cases early : k < b + rule.length
  · rcases small k early with rfl | ⟨⟨length, sum⟩, capped⟩
    · exact one
    have below := (h.avoids over).below capped (fun _ => Nat.zero_le _) fun _ _ => rfl
    have := below.total (b := 0) fun j hj => ih j (by omega)
    simp only [length, Nat.zero_add] at this; omega
  · obtain ⟨t, rfl⟩ : ∃ t, k = b + t + rule.length := ⟨k - (b + rule.length), by omega⟩
    have below := (((h.avoids over).slide t).below large (fun _ => Nat.zero_le _) fun _ _ => rfl).slide
    rw [Nat.add_right_comm] at below
    have := below.total ih
    have rule := obeys (b + t + 1 - K)
    rw [show b + t + 1 - K + K = b + t + 1 by omega, Nat.add_right_comm (b + t)] at rule
    omega
