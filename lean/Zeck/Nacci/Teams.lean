import Zeck.Nacci.Search
import Zeck.Nacci.ShortWaits

namespace Zeck

/-! ### Players, and teams of neighbours -/

variable {t d T : Nat}

theorem players_eq (p : Nat) : players p = teams p 1 := by simp [players, teams]

theorem teamAt_teams (ht : 1 ≤ t) (hd : 1 ≤ d) (i : Nat) : teamAt (teams t d) i = i / d % t := by
  simp [teamAt, teams, Nat.mod_lt i (Nat.mul_pos ht hd), Nat.mod_mul_left_div_self]

theorem add_mod_cases {i gap p : Nat} (h : gap < p) :
    (i + gap) % p = i % p + gap ∨ (i + gap) % p + p = i % p + gap := by
  have := Nat.mod_lt i (show 0 < p by omega)
  rw [Nat.add_mod_eq_ite, Nat.mod_eq_of_lt h]
  split <;> omega

section
variable (ht : 2 ≤ t) (hd : 1 ≤ d)
include ht hd

theorem teams_apart : Apart (teams t d) T d := by
  refine ⟨by simp [teams, Nat.mul_eq_zero]; omega, fun i => ?_⟩
  have := add_mod_cases (i := i / d) ht
  simp only [teamAt_teams (Nat.le_of_succ_le ht) hd, Nat.add_div_right _ hd]; omega

theorem teams_before : Idle (teams t d) T 0 (T * d) := fun i _ early => by
  have := Nat.mod_le (i / d) t
  have : i / d < T := (Nat.div_lt_iff_lt_mul hd).2 (by omega)
  rw [teamAt_teams (by omega) hd]; omega

theorem teams_wait (round : Nat) : Idle (teams t d) T ((T + 1 + round * t) * d) ((t - 1) * d) := fun i late early => by
  have := (Nat.le_div_iff_mul_le hd).2 late
  have := (Nat.div_lt_iff_lt_mul hd).2 (show i < (T + 1 + round * t + (t - 1)) * d by rwa [Nat.add_mul])
  obtain ⟨gap, sum⟩ : ∃ gap, i / d = T + gap + round * t := ⟨i / d - T - round * t, by omega⟩
  rw [teamAt_teams (by omega) hd, sum, Nat.add_mul_mod_self_right]
  intro same
  have := add_mod_cases (i := T) (gap := gap) (p := t) (by omega)
  rw [Nat.mod_eq_of_lt (show T < t from same ▸ Nat.mod_lt _ (by omega))] at this; omega

theorem teams_rota : Rota (teams t d) T (T * d) d ((t - 1) * d) := by
  obtain ⟨t, rfl⟩ := Nat.exists_eq_add_of_le' (Nat.le_of_succ_le ht)
  exact ⟨teams_apart ht hd, teams_before ht hd, (teams_wait ht hd 0).within (by grind),
    (teams_wait ht hd 1).within (by simp only [Nat.add_sub_cancel]; grind)⟩

/-- A team that sits late enough has lost before its first turn. -/
theorem late_team {c k n} (hk : 1 ≤ k) (late : c + 2 ≤ T) (h : d * (c + 1) * (c + 1) ≤ n) :
    ¬ CanWin (nacci c k) (teams t d) T (start n) 0 :=
  long_wait (s := 0) hk (teams_apart ht hd)
    ((teams_before ht hd).within (by have := Nat.mul_le_mul_right d late; grind)) (by simpa)

end

theorem nobody_wins_among_more_teams : NobodyWinsAmongMoreTeams := fun c k t d n _ hk ht hd h T => by
  have rota := teams_rota (T := T) (t := t) (by omega) hd
  by_cases late : c + 2 ≤ T
  · exact late_team (by omega) hd hk late (Nat.le_trans (Nat.mul_le_mul_left _ (by omega)) h)
  have := Nat.mul_le_mul_right d (show c + 2 ≤ t - 1 by omega)
  have := Nat.mul_le_mul_right (d * (c + 1)) (show T ≤ c + 1 by omega)
  exact long_wait (s := T * d + d) hk rota.apart (rota.waits.1.within (by grind)) (by grind)

theorem nobody_wins_among_teams : NobodyWinsAmongTeams := fun c k d n hc hk hd h T => by
  split at h
  case isFalse => exact nobody_wins_among_more_teams c k _ d n hc hk (by omega) (by omega) h T
  subst d
  by_cases late : c + 2 ≤ T
  · exact late_team (by omega) (by omega) hk late (by grind)
  have rota := teams_rota (T := T) (t := c + 2) (d := 2) (by omega) (by omega)
  by_cases two : 2 ≤ c
  · exact short_wait_of_two hc hk two ((show (c + 2 - 1) * 2 = 2 * c + 2 by omega) ▸ rota) (by omega) h
  obtain rfl : c = 1 := by omega
  refine short_wait_of_a_pair (s := (T * 2 + 2) % 6) hk rota.apart (.inl rfl) (by omega) (fun _ i => ?_) h
  rw [teamAt_teams (by omega) (by omega)]; omega

theorem nobody_wins_among_more : NobodyWinsAmongMore := fun c k p n hc hk hp h =>
  players_eq p ▸ nobody_wins_among_more_teams c k p 1 n hc hk hp Nat.le.refl (by grind)

theorem nobody_wins_among_many : NobodyWinsAmongMany := fun c k p n hc hk hp h => by
  by_cases more : c + 3 ≤ p
  · exact nobody_wins_among_more c k p n hc hk more (by omega)
  obtain rfl : p = c + 2 := by omega
  rw [players_eq]
  intro T
  by_cases late : c + 2 ≤ T
  · exact late_team (by omega) Nat.le.refl hk late (by grind)
  exact short_wait (first := T) hc hk (by simpa using teams_rota (T := T) (t := c + 2) (d := 1) (by omega) Nat.le.refl)
    (by omega) (by grind)

/-- The searches are nine turns deep, so they cannot tell nine players from more. -/
theorem nobody_wins_tribonacci : NobodyWinsTribonacci := fun p n hp hn => by
  by_cases 12 ≤ n
  · exact nobody_wins_among_many 1 2 p n Nat.le.refl (by omega) hp (by omega)
  have searched : ∀ p < 10, ∀ T < 10, ∀ n < 12, 3 ≤ p → 7 ≤ n →
      shows 1 2 (fun i => i % p == T) false 9 0 ⟨n, 0, 0, 0⟩ := by decide +kernel
  intro T
  rw [start_eq, players_eq]
  refine mt (shows_sound Nat.le.refl (by omega) (fun i _ => ?_)
    (searched (min p 9) (by omega) (min T 9) (by omega) n (by omega) (by omega) hn)).1 (by simp)
  have := Nat.mod_le i p
  rw [teamAt_teams (by omega) Nat.le.refl, Nat.div_one, beq_iff_eq]
  by_cases few : p ≤ 9
  · rw [Nat.min_eq_left few]; omega
  · rw [Nat.mod_eq_of_lt (by omega), Nat.mod_eq_of_lt (by omega)]; omega

theorem a_team_wins_past_the_printed_bound : ATeamWinsPastThePrintedBound := by
  rw [ATeamWinsPastThePrintedBound, start_eq]
  exact (shows_sound (mine := fun i => teamAt (teams 4 2) i == 2) (depth := 9) (v := ⟨16, 0, 0, 0⟩) (wins := true)
    (by omega) (by omega) (by simp) (by decide +kernel)).2 rfl

end Zeck
