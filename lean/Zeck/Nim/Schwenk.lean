import Zeck.Winning

namespace Zeck

/-! ### Schwenk's theorem -/

/-- The rule is k ≤ f t, where f never falls and t ≤ f t. Here f may be infinite. -/
structure Rising (allows : Nat → Nat → Prop) : Prop where
  again : ∀ t, 1 ≤ t → allows t t
  mono : ∀ t u k l, 1 ≤ t → t ≤ u → 1 ≤ l → l ≤ k → allows t k → allows u l

theorem exists_least {P : Nat → Prop} {n} (h : P n) : ∃ m, P m ∧ ∀ l, l < m → ¬ P l := by
  induction n using Nat.strongRecOn with | _ n ih
  by_cases less : ∃ l, l < n ∧ P l
  · exact ih _ less.choose_spec.1 less.choose_spec.2
  · exact ⟨n, h, fun l hl holds => less ⟨l, hl, holds⟩⟩

/-- H m is the first term that H j may follow. -/
def FirstToAllow (allows : Nat → Nat → Prop) (H : Nat → Nat) (j m : Nat) : Prop :=
  1 ≤ m ∧ allows (H m) (H j) ∧ ∀ l, 1 ≤ l → l < m → ¬ allows (H l) (H j)

noncomputable def losingHeap (allows : Nat → Nat → Prop) : Nat → Nat
  | 0 | 1 => 1
  | j + 2 =>
    let known (m : Nat) := losingHeap allows (min m (j + 1))
    known (j + 1) + known (Classical.epsilon (FirstToAllow allows known (j + 1)))

theorem Rising.list {allows} (rising : Rising allows) : SchwenksList allows (losingHeap allows) := by
  have positive (j) : 1 ≤ losingHeap allows (j + 1) := by
    induction j with
    | zero => simp [losingHeap]
    | succ j ih => rw [losingHeap]; simp only [Nat.min_self]; omega
  refine ⟨by simp [losingHeap], fun | j + 1, _ => ?_⟩
  have again := rising.again _ (positive j)
  let known (m : Nat) := losingHeap allows (min m (j + 1))
  obtain ⟨l, first, least⟩ := exists_least (n := j + 1) (P := fun m => 1 ≤ m ∧ allows (known m) (known (j + 1)))
    ⟨by omega, by simpa [known] using again⟩
  have chosen := Classical.epsilon_spec (p := FirstToAllow allows known (j + 1))
    ⟨l, first.1, first.2, fun i hi less holds => least i less ⟨hi, holds⟩⟩
  have sum : losingHeap allows (j + 1 + 1) = known (j + 1) + known (Classical.epsilon (FirstToAllow allows known (j + 1))) := by
    rw [losingHeap]
  generalize Classical.epsilon (FirstToAllow allows known (j + 1)) = m at chosen sum
  have same (i) (h : i ≤ j + 1) : known i = losingHeap allows i := congrArg _ (Nat.min_eq_left h)
  have early : m ≤ j + 1 := Nat.not_lt.1 fun late => chosen.2.2 _ (by omega) late (by rwa [same _ Nat.le.refl])
  simp only [FirstToAllow, same _ early, same _ Nat.le.refl] at chosen sum
  exact ⟨m, chosen.1, sum, chosen.2.1, fun i hi less => same i (by omega) ▸ chosen.2.2 i hi less⟩

section
variable {allows : Nat → Nat → Prop} {H : Nat → Nat} (rising : Rising allows) (list : SchwenksList allows H)
  {i j m n s k : Nat}
include list

theorem SchwenksList.positive (h : 1 ≤ j) : 1 ≤ H j := by
  induction h with
  | refl => exact Nat.le_of_eq list.1.symm
  | @step j h ih => obtain ⟨_, _, next, _⟩ := list.2 j h; show 1 ≤ H (j + 1); omega

theorem SchwenksList.grows (h : 1 ≤ i) (d : Nat) : H i + d ≤ H (i + d) := by
  induction d with
  | zero => exact Nat.le.refl
  | succ d ih =>
    obtain ⟨m, hm, next, _⟩ := list.2 (i + d) (by omega)
    have := list.positive hm
    rw [← Nat.add_assoc i]; omega

theorem SchwenksList.mono (h : 1 ≤ i) (le : i ≤ j) : H i ≤ H j := by
  have := list.grows h (j - i)
  rw [Nat.add_sub_cancel' le] at this; omega

theorem SmallestPiece.bounds (piece : SmallestPiece H n s) : 1 ≤ s ∧ s ≤ n := by
  induction piece with
  | whole h => exact ⟨list.positive h, Nat.le.refl⟩
  | more _ _ _ ih => omega

/-- After the smallest piece is taken, the next is out of reach. -/
theorem SmallestPiece.taken (piece : SmallestPiece H n s) (more : s < n) :
    ∃ next, SmallestPiece H (n - s) next ∧ ¬ allows s next := by
  induction piece with
  | whole _ => omega
  | @more j rest s h fits piece ih =>
    have := piece.bounds list
    by_cases more : s < rest
    · obtain ⟨next, piece, far⟩ := ih more
      exact ⟨next, Nat.add_sub_assoc this.2 _ ▸ .more h (by omega) piece, far⟩
    · obtain ⟨m, hm, next, _, least⟩ := list.2 j h
      refine ⟨H j, by rw [show H j + rest - s = H j by omega]; exact .whole h, ?_⟩
      cases piece with
      | @whole l hl => exact least l hl (Nat.not_le.1 fun le => by have := list.mono hm le; omega)
      | more h' _ piece => have := piece.bounds list; have := list.positive h'; omega

include rising

theorem SchwenksList.broken (h : 1 ≤ j) (hk : 1 ≤ k) (part : k < H j) :
    ∃ next, SmallestPiece H (H j - k) next ∧ allows k next := by
  induction j using Nat.strongRecOn generalizing k with | _ j ih
  match j with
  | 1 => have := list.1; omega
  | j + 2 =>
    obtain ⟨m, hm, (sum : H (j + 2) = _), allowed, least⟩ := list.2 (j + 1) (by omega)
    have early : m ≤ j + 1 :=
      Nat.not_lt.1 fun late => least _ (by omega) late (rising.again _ (list.positive (by omega)))
    rcases Nat.lt_trichotomy k (H m) with less | rfl | more
    · obtain ⟨next, piece, near⟩ := ih m (by omega) hm hk less
      exact ⟨next, (show H (j + 1) + (H m - k) = H (j + 2) - k by omega) ▸
        .more (by omega) (show _ < H (j + 2) by omega) piece, near⟩
    · exact ⟨_, (show H (j + 1) = H (j + 2) - H m by omega) ▸ .whole (by omega), allowed⟩
    · obtain ⟨next, piece, near⟩ := ih (j + 1) (by omega) (k := k - H m) (by omega) (by omega) (by omega)
      exact ⟨next, (show H (j + 1) - (k - H m) = H (j + 2) - k by omega) ▸ piece,
        rising.mono _ _ _ _ (by omega) (by omega) (piece.bounds list).1 Nat.le.refl near⟩

/-- After any less is taken, the smallest piece of what is left is within reach. -/
theorem SmallestPiece.broken (piece : SmallestPiece H n s) (hk : 1 ≤ k) (part : k < s) :
    ∃ next, SmallestPiece H (n - k) next ∧ allows k next := by
  induction piece with
  | whole h => exact list.broken rising h hk part
  | @more _ r _ h _ piece ih =>
    obtain ⟨next, rest, near⟩ := ih part
    have := piece.bounds list
    exact ⟨next, Nat.add_sub_assoc (show k ≤ r by omega) _ ▸ .more h (by omega) rest, near⟩

theorem SchwenksList.smallestPiece (h : 1 ≤ n) : ∃ s, SmallestPiece H n s := by
  have := list.grows Nat.le.refl n
  have := list.1
  obtain ⟨s, piece, _⟩ := list.broken rising (j := 1 + n) (k := H (1 + n) - n) (by omega) (by omega) (by omega)
  exact ⟨s, (show H (1 + n) - (H (1 + n) - n) = n by omega) ▸ piece⟩

omit list in
theorem loses_out_of_reach {t} (less : ∀ k, 1 ≤ k → k < s → MoverWins (nim allows) ⟨n - k, some k⟩)
    (ht : 1 ≤ t) (hs : 1 ≤ s) (far : ¬ allows t s) : MoverLoses (nim allows) ⟨n, some t⟩ :=
  .of_moves fun _ step => by
    cases step with | reply hk _ allowed
    exact less _ hk (Nat.not_le.1 fun le => far (rising.mono _ _ _ _ ht Nat.le.refl hs le allowed))

theorem SmallestPiece.least_win (piece : SmallestPiece H n s) :
    MoverLoses (nim allows) ⟨n - s, some s⟩ ∧
    ∀ k, 1 ≤ k → k < s → MoverWins (nim allows) ⟨n - k, some k⟩ := by
  induction n using Nat.strongRecOn generalizing s with | _ n ih
  have := piece.bounds list
  refine ⟨?_, fun k hk part => ?_⟩
  · by_cases more : s < n
    · obtain ⟨next, rest, far⟩ := piece.taken list more
      exact loses_out_of_reach rising (ih _ (by omega) rest).2 this.1 (rest.bounds list).1 far
    · exact .of_moves fun _ step => by cases step; omega
  · obtain ⟨next, rest, near⟩ := piece.broken rising list hk part
    exact .of_move (.reply (rest.bounds list).1 (rest.bounds list).2 near) (ih _ (by omega) rest).1

/-- Any other take breaks a piece. -/
theorem SmallestPiece.sum (piece : SmallestPiece H n s) (hk : 1 ≤ k) (fits : k ≤ n)
    (far : ∀ next, SmallestPiece H (n - k) next → ¬ allows k next) : SumOfSmallest H n k := by
  induction piece with
  | whole h =>
    rcases Nat.eq_or_lt_of_le fits with rfl | part
    · exact .all
    · exact have ⟨next, piece, near⟩ := list.broken rising h hk part; absurd near (far next piece)
  | @more j rest s h room _ ih =>
    rcases Nat.eq_or_lt_of_le fits with rfl | part
    · exact .all
    by_cases inside : k ≤ rest
    · exact .fewer h room (ih inside fun next piece =>
        far next (Nat.add_sub_assoc inside _ ▸ .more h (by omega) piece))
    obtain ⟨next, piece, near⟩ := list.broken rising (k := k - rest) h (by omega) (by omega)
    exact absurd (rising.mono _ k _ _ (by omega) (by omega) (piece.bounds list).1 Nat.le.refl near)
      (far next ((show H j - (k - rest) = H j + rest - k by omega) ▸ piece))

theorem SchwenksList.loses_iff (hk : 1 ≤ k) :
    MoverLoses (nim allows) ⟨n, some k⟩ ↔ ∀ next, SmallestPiece H n next → ¬ allows k next := by
  refine ⟨fun loses next piece near => ?_, fun far => ?_⟩
  · exact (MoverWins.of_move (.reply (piece.bounds list).1 (piece.bounds list).2 near)
      (piece.least_win rising list).1).not_loses loses
  by_cases some : 1 ≤ n
  · obtain ⟨s, piece⟩ := list.smallestPiece rising some
    exact loses_out_of_reach rising (piece.least_win rising list).2 hk (piece.bounds list).1 (far s piece)
  · exact .of_moves fun _ step => by cases step; omega

theorem SchwenksList.solves : Solves allows H := fun n h => by
  obtain ⟨s, piece⟩ := list.smallestPiece rising h
  have ⟨positive, fits⟩ := piece.bounds list
  have ⟨wins, less⟩ := piece.least_win rising list
  have opener (more : s < n) : MoverWins (nim allows) ⟨n, none⟩ := .of_move (.opening positive more) wins
  refine ⟨⟨fun loses => ?_, fun ⟨j, hj, term⟩ => ?_⟩,
    fun k hk fits => (list.loses_iff rising hk).trans (iff_and_self.2 (piece.sum rising list hk fits)),
    s, piece, wins, less, opener, fun t ht =>
    ⟨fun near => .of_move (.reply positive fits near) wins, loses_out_of_reach rising less ht positive⟩⟩
  · cases piece with
    | whole hj => exact ⟨_, hj, rfl⟩
    | more hj _ rest =>
      have := rest.bounds list
      have := list.positive hj
      exact absurd loses (opener (by omega)).not_loses
  · subst term
    refine .of_moves fun _ step => ?_
    cases step with | opening hk part
    exact ((SmallestPiece.whole hj).least_win rising list).2 _ hk part

end

end Zeck
