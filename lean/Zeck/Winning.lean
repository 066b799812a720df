import Zeck.Statements

namespace Zeck

/-! ### Winning, in any game -/

section
variable {Place Team : Type} [Inhabited Team] {move : Place → Place → Prop} {seats : List Team}
  {T U : Team} {x y : Place} {s t : Nat}

theorem teamAt_last (h : seats ≠ []) (s : Nat) :
    teamAt seats (s + seats.length - 1) = teamAt seats (s + (seats.length - 1)) := by
  rw [Nat.add_sub_assoc (List.length_pos_iff.2 h)]

theorem canWin_at_end (over : ¬ ∃ y, move x y) :
    CanWin move seats T x s ↔ teamAt seats (s + seats.length - 1) = T :=
  ⟨fun wins => by cases wins <;> grind, .over over⟩

theorem canWin_in_play (some : ∃ y, move x y) : CanWin move seats T x s ↔
    (teamAt seats s = T → ∃ y, move x y ∧ CanWin move seats T y (s + 1)) ∧
    (¬ teamAt seats s = T → ∀ y, move x y → CanWin move seats T y (s + 1)) := by
  refine ⟨fun wins => by cases wins <;> grind, fun ⟨play, wait⟩ => ?_⟩
  by_cases mine : teamAt seats s = T
  · exact .play mine (play mine).choose_spec.1 (play mine).choose_spec.2
  · exact .wait mine some (wait mine)

/-- Two strategies can be played against each other until both claim a turn, or the last move. -/
theorem CanWin.clash (h : seats ≠ []) (first : CanWin move seats T x s) (second : CanWin move seats U x t) :
    ∃ i, teamAt seats (s + i) = T ∧ teamAt seats (t + i) = U := by
  have later {s t} : (∃ i, teamAt seats (s + 1 + i) = T ∧ teamAt seats (t + 1 + i) = U) →
      ∃ i, teamAt seats (s + i) = T ∧ teamAt seats (t + i) = U :=
    fun ⟨i, both⟩ => ⟨1 + i, by simpa only [Nat.add_assoc] using both⟩
  induction first generalizing t with
  | over over last =>
    cases second with
    | over _ last' => exact ⟨_, teamAt_last h _ ▸ last, teamAt_last h _ ▸ last'⟩
    | play _ step _ => exact absurd ⟨_, step⟩ over
    | wait _ some _ => exact absurd some over
  | play mine step _ ih =>
    cases second with
    | over over _ => exact absurd ⟨_, step⟩ over
    | play theirs _ _ => exact ⟨0, mine, theirs⟩
    | wait _ _ wins => exact later (ih (wins _ step))
  | wait _ some _ ih =>
    cases second with
    | over over _ => exact absurd some over
    | play _ step wins => exact later (ih _ step wins)
    | wait _ _ wins => exact later (ih _ some.choose_spec (wins _ some.choose_spec))

/-- A team that has the same turns ahead of it can follow the same strategy. -/
theorem CanWin.copy (h : seats ≠ []) (wins : CanWin move seats T x s)
    (alike : ∀ i, teamAt seats (s + i) = T ↔ teamAt seats (t + i) = U) : CanWin move seats U x t := by
  have later {s t} (alike : ∀ i, teamAt seats (s + i) = T ↔ teamAt seats (t + i) = U) (i) :
      teamAt seats (s + 1 + i) = T ↔ teamAt seats (t + 1 + i) = U := by
    simpa only [Nat.add_assoc] using alike (1 + i)
  induction wins generalizing t with
  | over over last => exact .over over (teamAt_last h _ ▸ (alike _).1 (teamAt_last h _ ▸ last))
  | play mine step _ ih => exact .play ((alike 0).1 mine) step (ih (later alike))
  | wait other some _ ih => exact .wait (mt (alike 0).2 other) some fun y step => ih y step (later alike)

theorem CanWin.reply (wins : CanWin move seats T x s) (other : teamAt seats s ≠ T) (step : move x y) :
    CanWin move seats T y (s + 1) :=
  ((canWin_in_play ⟨_, step⟩).1 wins).2 other _ step

/-- Whoever is to move, some move keeps the win. -/
theorem CanWin.onward (wins : CanWin move seats T x s) (step : move x y) :
    ∃ z, move x z ∧ CanWin move seats T z (s + 1) := by
  cases wins with
  | over over _ => exact absurd ⟨_, step⟩ over
  | play _ step wins => exact ⟨_, step, wins⟩
  | wait _ _ wins => exact ⟨_, step, wins _ step⟩

/-- Where play ends, one of two teams wins. -/
theorem one_team_wins (two : ∀ s, teamAt seats s = T ∨ teamAt seats s = U) (differ : T ≠ U)
    (ends : Acc (fun y x => move x y) x) (s : Nat) : CanWin move seats T x s ∨ CanWin move seats U x s := by
  induction ends generalizing s with | intro x _ ih
  have mover {T U} (mine : teamAt seats s = T) (differ : T ≠ U) (some : ∃ y, move x y)
      (later : ∀ y, move x y → CanWin move seats T y (s + 1) ∨ CanWin move seats U y (s + 1)) :
      CanWin move seats T x s ∨ CanWin move seats U x s :=
    Classical.or_iff_not_imp_left.2 fun cannot => .wait (mine ▸ differ) some fun y step =>
      (later y step).resolve_left fun wins => cannot (.play mine step wins)
  by_cases some : ∃ y, move x y
  · rcases two s with mine | mine
    · exact mover mine differ some fun y step => ih y step _
    · exact (mover mine differ.symm some fun y step => (ih y step _).symm).symm
  · exact (two _).imp (.over some) (.over some)

/-! ### Two players -/

theorem teamAt_two (s : Nat) : teamAt ['A', 'B'] s = if s % 2 = 0 then 'A' else 'B' := by
  rcases Nat.mod_two_eq_zero_or_one s with h | h <;> simp [teamAt, h]

theorem MoverWins.of_move (step : move x y) (loses : MoverLoses move y) : MoverWins move x :=
  .play rfl step (loses.copy (by simp) fun i => by simp only [teamAt_two]; grind)

theorem MoverLoses.of_moves (wins : ∀ y, move x y → MoverWins move y) : MoverLoses move x := by
  by_cases some : ∃ y, move x y
  · exact .wait (by decide) some fun y step =>
      (wins y step).copy (by simp) fun i => by simp only [teamAt_two]; grind
  · exact .over some rfl

theorem MoverWins.not_loses (wins : MoverWins move x) : ¬ MoverLoses move x := fun loses =>
  have ⟨_, a, b⟩ := wins.clash (by simp) loses
  absurd (a.symm.trans b) (by decide)

theorem mover_wins_or_loses (ends : Acc (fun y x => move x y) x) : MoverWins move x ∨ MoverLoses move x :=
  one_team_wins (fun s => by simp only [teamAt_two]; grind) (by decide) ends 0

end

end Zeck
