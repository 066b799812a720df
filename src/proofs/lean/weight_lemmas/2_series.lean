/-! ### A few values of a series decide all the others -/

/-- The digits times the values of f, where the last digit stands at b. -/
def worth (f : Nat → Int) : List Nat → Nat → Int
  | [], _ => 0
  | d :: ds, b => d * f (b + ds.length) + worth f ds b

theorem worth_mix (f g : Nat → Int) (p q : Int) (ds b) :
    worth (fun i => p * f i + q * g i) ds b = p * worth f ds b + q * worth g ds b := by
  induction ds <;> simp only [worth] <;> grind

theorem worth_congr {f g : Nat → Int} {b c} (h : ∀ j, f (b + j) = g (c + j)) (ds) :
    worth f ds b = worth g ds c := by
  induction ds <;> simp [worth, *]

/-- The second difference. -/
def bend (f : Nat → Int) (i : Nat) : Int := f (i + 2) - 2 * f (i + 1) + f i

/-- Past its first values, f follows the rule, plus something linear. -/
def Obeys (rule : List Nat) (K : Nat) (a b : Int) (f : Nat → Nat) : Prop :=
  ∀ i, f (i + K + rule.length) = worth (f ·) rule (i + K) + a * i + b

/-- From K on, the second differences follow the rule. -/
def Smooth (rule : List Nat) (K : Nat) (f : Nat → Int) : Prop :=
  ∀ i, K ≤ i → bend f (i + rule.length) = worth (bend f) rule i

theorem Obeys.smooth {rule K a b f} (h : Obeys rule K a b f) : Smooth rule K (f ·) := by
  have bent : ∀ ds i, worth (bend (f ·)) ds i = bend (worth (f ·) ds) i := by
    intro ds i
    induction ds with
    | nil => rfl
    | cons d ds ih => simp only [worth, ih, bend, Nat.add_right_comm i ds.length]; grind
  intro i hi
  obtain ⟨j, rfl⟩ : ∃ j, i = j + K := ⟨i - K, by omega⟩
  have h0 := h j
  have h1 := h (j + 1)
  have h2 := h (j + 2)
  simp only [bent, bend]; grind

theorem Smooth.mono {rule K N f} (h : Smooth rule K f) (late : K ≤ N) : Smooth rule N f :=
  fun i hi => h i (Nat.le_trans late hi)

theorem Smooth.mix {rule K f g} (hf : Smooth rule K f) (hg : Smooth rule K g) (p q r : Int)
    {h : Nat → Int} (sum : ∀ i, h i = p * f i + q * g i + r) : Smooth rule K h := by
  have : bend h = fun i => p * bend f i + q * bend g i := by funext i; simp only [bend, sum]; grind
  intro i hi
  rw [this, worth_mix, ← hf i hi, ← hg i hi]

theorem Smooth.shift {rule K f} (hf : Smooth rule K f) {M N} (late : K ≤ M) {h : Nat → Int}
    (same : ∀ j, h (N + j) = f (M + j)) : Smooth rule N h := by
  have bent : ∀ j, bend h (N + j) = bend f (M + j) := by simp [bend, Nat.add_assoc, same]
  intro i hi
  obtain ⟨j, rfl⟩ := Nat.exists_eq_add_of_le hi
  rw [worth_congr (g := bend f) (c := M + j) (by simp [Nat.add_assoc, bent]), ← hf _ (by omega)]
  simp [Nat.add_assoc, bent]

theorem smooth_const (rule K) (r : Int) : Smooth rule K fun _ => r := by
  have flat : bend (fun _ => r) = fun _ => 0 := by funext i; simp only [bend]; omega
  intro i _
  rw [flat]
  induction rule with
  | nil => rfl
  | cons d ds ih => simp [worth, ← ih]

/-- The numbers that are not negative, or with a modulus its multiples. -/
def within : Option Nat → Int → Bool
  | none, v => 0 ≤ v
  | some p, v => (p : Int) ∣ v

theorem within_zero (z) : within z 0 := by cases z <;> simp [within]

theorem within_add {z a b} (ha : within z a) (hb : within z b) : within z (a + b) := by
  cases z <;> simp only [within, decide_eq_true_eq] at *
  · omega
  · exact Int.dvd_add ha hb

theorem within_worth {z f b} (ds : List Nat) (h : ∀ j < ds.length, within z (f (b + j))) :
    within z (worth f ds b) := by
  induction ds with
  | nil => exact within_zero z
  | cons d ds ih =>
    refine within_add ?_ (ih fun j hj => h j (by simp; omega))
    have := h ds.length (by simp)
    clear h ih
    induction d with
    | zero => simpa using within_zero z
    | succ d ih => simpa [Int.add_mul] using within_add ih this

/-- The values from `first` on are within z as far as they are tried, and so are the last differences. -/
def stays (z : Option Nat) (order first N : Nat) (f : Nat → Int) : Bool :=
  (List.range (N + order + 2)).all (fun i => i < first || within z (f i)) &&
  (List.range order).all (fun j => within z (bend f (N + j))) &&
  within z (f (N + order + 1) - f (N + order)) && first ≤ N + order

theorem Smooth.always {rule N f z first} (smooth : Smooth rule N f)
    (h : stays z rule.length first N f) {i} (hi : first ≤ i) : within z (f i) := by
  simp only [stays, Bool.and_eq_true, List.all_eq_true, List.mem_range, Bool.or_eq_true,
    decide_eq_true_eq] at h
  obtain ⟨⟨⟨tried, bends⟩, step⟩, late⟩ := h
  have bent : ∀ j, within z (bend f (N + j)) := by
    intro j
    induction j using Nat.strongRecOn with | _ j ih
    by_cases early : j < rule.length
    · exact bends j early
    rw [show N + j = N + (j - rule.length) + rule.length by omega, smooth _ (by omega)]
    exact within_worth _ fun m _ => by rw [Nat.add_assoc]; exact ih _ (by omega)
  have later : ∀ j, N + rule.length ≤ j → within z (f j) ∧ within z (f (j + 1) - f j) := by
    intro j hj
    induction hj with
    | refl => exact ⟨(tried _ (by omega)).resolve_left (by omega), step⟩
    | @step j hj ih =>
      have hj : N + rule.length ≤ j := hj
      have next := within_add ih.2 (bent (j - N))
      rw [show N + (j - N) = j by omega, bend] at next
      exact ⟨by have := within_add ih.1 ih.2; grind, by grind⟩
  by_cases early : i < N + rule.length
  · exact (tried i (by omega)).resolve_left (by omega)
  · exact (later i (by omega)).1

theorem Obeys.rises {rule K a b} (h : Obeys rule K a b value) (N : Nat)
    (check : K ≤ N && stays none rule.length 1 N fun i => value (i + 1) - value i - 1) (k : Nat)
    (hk : 1 ≤ k) : value k < value (k + 1) := by
  simp only [Bool.and_eq_true, decide_eq_true_eq] at check
  have here := h.smooth.mono check.1
  have next := h.smooth.shift (N := N) (M := N + 1) (h := fun i => value (i + 1)) (by omega)
    fun j => by rw [Nat.add_right_comm]
  have := (next.mix here 1 (-1) (-1) (by intro; omega)).always check.2 hk
  simp only [within, decide_eq_true_eq] at this; omega

theorem Obeys.small {rule K a b M p q f} (terms : Obeys rule K a b value) (h : Obeys rule M p q f)
    (c N : Nat) (check : K ≤ N && M ≤ N && stays none rule.length 1 N fun i => c * value i - f i)
    (k : Nat) (hk : 1 ≤ k) : f k ≤ c * value k := by
  simp only [Bool.and_eq_true, decide_eq_true_eq] at check
  have := ((terms.smooth.mono check.1.1).mix (h.smooth.mono check.1.2)
    c (-1) 0 (by intro; omega)).always check.2 hk
  simp only [within, decide_eq_true_eq] at this
  exact_mod_cast Int.le_of_sub_nonneg this
