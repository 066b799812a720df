import Zeck.Statements
open Zeck

def rulesAt (c k i : Nat) : List (Position × Position) :=
  (if 1 ≤ i ∧ i ≤ k then [(F 1 + c * eachOf 1 i, F (i + 1))] else []) ++
  (if 1 ≤ i then [(c * eachOf i (i + k), F (i + k + 1))] else []) ++
  (if 2 ≤ i ∧ i ≤ k then [((c + 1) * F i, F (i + 1))] else []) ++
  (if i = 0 then [((c + 1) * F (k + 1), F 1 + F (k + 2))] else []) ++
  (if 1 ≤ i then [((c + 1) * F (i + k + 1), c * F i + F (i + k + 2))] else [])

/-- What is printed below is exactly the library's rules. -/
example {c k take give} : NacciRule c k take give ↔ ∃ i, (take, give) ∈ rulesAt c k i := by
  simp only [rulesAt, List.mem_append, List.mem_ite_nil_right, List.mem_singleton, Prod.mk.injEq]
  constructor
  · rintro (i | i | i | _ | i)
    case firstSplit => exact ⟨0, by simp⟩
    all_goals exact ⟨i, by simp [*]⟩
  · rintro ⟨i, (((⟨h, rfl, rfl⟩ | ⟨h, rfl, rfl⟩) | ⟨h, rfl, rfl⟩) | ⟨-, rfl, rfl⟩) | ⟨h, rfl, rfl⟩⟩
    · exact .earlyCombine i h.1 h.2
    · exact .combine i h
    · exact .carry i h.1 h.2
    · exact .firstSplit
    · exact .split i h

-- A line for each c and k to 4: the counts of the terms 1 to 16 in each rule with i below 10.
#eval for c in [1, 2, 3, 4] do for k in [1, 2, 3, 4] do
  let rules : List (Position × Position) := (List.range 10).flatMap (rulesAt c k)
  IO.println (rules.map fun (rule : Position × Position) =>
    [(List.range' 1 16).map rule.1, (List.range' 1 16).map rule.2])
