/-! # The statements of the library

This is all that a reader must trust: the games, and what is claimed of them. It holds no proof.
`Zeck.lean` proves each claim. The files that `zeck` writes quote their definitions from here. -/

namespace Zeck

/-! ## Winning -/

/-- Turns go round the seats, which count from 0. Each belongs to a team. -/
def teamAt {Team} [Inhabited Team] (seats : List Team) (turn : Nat) : Team :=
  seats[turn % seats.length]!

/-- Team T can force one of its seats to move last, whatever all the others do. -/
inductive CanWin {Place Team} [Inhabited Team] (move : Place → Place → Prop) (seats : List Team)
    (T : Team) : Place → Nat → Prop
  | over {here turn} : (¬ ∃ there, move here there) → teamAt seats (turn + seats.length - 1) = T →
      CanWin move seats T here turn
  | play {here there turn} : teamAt seats turn = T → move here there →
      CanWin move seats T there (turn + 1) → CanWin move seats T here turn
  | wait {here turn} : teamAt seats turn ≠ T → (∃ there, move here there) →
      (∀ there, move here there → CanWin move seats T there (turn + 1)) → CanWin move seats T here turn

/-- Of two players, the one who is to move can force a win; or the other can. -/
def MoverWins {Place} (move : Place → Place → Prop) (here : Place) := CanWin move ['A', 'B'] 'A' here 0
def MoverLoses {Place} (move : Place → Place → Prop) (here : Place) := CanWin move ['A', 'B'] 'B' here 0

/-! ## The Zeckendorf game, of Baird-Smith, Epstein, Flint and Miller -/

/-- A position is the number of pieces of each kind. `+` puts two together, and `*` repeats one. -/
abbrev Position := Nat → Nat
instance : Add Position := ⟨fun x y k => x k + y k⟩
instance : HMul Nat Position Position := ⟨fun c x k => c * x k⟩
def nothing : Position := fun _ => 0

/-- One piece: term number i. The first term is 1. -/
def F (i : Nat) : Position := fun k => if k = i then 1 else 0

/-- The pieces that a move takes, and those that it gives. -/
inductive Rule : Position → Position → Prop
  | ones : Rule (2 * F 1) (F 2)
  | combine (i) : 1 ≤ i → Rule (F i + F (i + 1)) (F (i + 2))
  | twos : Rule (2 * F 2) (F 1 + F 3)
  | split (i) : 3 ≤ i → Rule (2 * F i) (F (i - 2) + F (i + 1))

/-- A move swaps some pieces for others by a rule, and leaves the rest. -/
def Swap (rule : Position → Position → Prop) (here there : Position) : Prop :=
  ∃ take give rest, rule take give ∧ here = take + rest ∧ there = give + rest

def Move (here there : Position) : Prop := Swap Rule here there

/-- Where the game on n starts. -/
def start (n : Nat) : Position := n * F 1

/-- On n, some play of k moves leads to this position. -/
inductive Reaches (n : Nat) : Nat → Position → Prop
  | start : Reaches n 0 (start n)
  | move {k here there} : Reaches n k here → Move here there → Reaches n (k + 1) there
def Over (here : Position) : Prop := ¬ ∃ there, Move here there

/-- The Fibonacci numbers 1, 2, 3, 5, 8, …, by their number. None has the number 0. -/
def value : Nat → Nat
  | 0 => 0 | 1 => 1 | 2 => 2
  | i + 3 => value (i + 2) + value (i + 1)

/-- Takes out of n as many as fit of each term from number i down, and adds up their weights. -/
def weighFrom (weight : Nat → Nat) : (i n : Nat) → Nat
  | 0, _ => 0
  | i + 1, n => n / value (i + 1) * weight (i + 1) + weighFrom weight i (n % value (i + 1))
/-- The weight of the greedy numeral of n. If only one term weighs 1, this counts its pieces. -/
def weigh (weight : Nat → Nat) (n : Nat) : Nat := weighFrom weight n n

/-- Theorem 1.2. Every play ends, at the greedy numeral of n. Its pieces total n, and no two of them
are alike or neighbours: it is the Zeckendorf decomposition. -/
def PlayEndsAtTheDecomposition : Prop := ∀ n,
  (∃ most, ∀ k here, Reaches n k here → k ≤ most) ∧ weigh value n = n ∧
  ∀ k here, Reaches n k here → Over here → ∀ i, here i = weigh (F i) n ∧ here i + here (i + 1) ≤ 1

/-- Theorem 1.3. The shortest game has n - Z moves, where the decomposition has Z pieces. -/
def TheShortestGame : Prop := ∀ n,
  let Z := weigh (fun _ => 1) n
  (∃ here, Reaches n (n - Z) here ∧ Over here) ∧ ∀ k here, Reaches n k here → Over here → n - Z ≤ k

/-- Theorem 1.3. No play has more than i * n moves, where term i is the largest up to n.
Two later bounds follow. -/
def TheLongestGame : Prop := ∀ n k here, Reaches n k here →
  (∀ i, n < value (i + 1) → k ≤ i * n) ∧ k ≤ 3 * n ∧ k ≤ weigh (fun i => value (i + 2) - i - 2) n

/-! ## The (c, k)-nacci game, of Miller, Sosis and Ye

Each term is c times the sum of the k + 1 before it, and 1 more while there are fewer. -/

/-- One piece of each term from number i to number j. -/
def eachOf (i j : Nat) : Position := fun k => if i ≤ k ∧ k ≤ j then 1 else 0

inductive NacciRule (c k : Nat) : Position → Position → Prop
  | earlyCombine (i) : 1 ≤ i → i ≤ k → NacciRule c k (F 1 + c * eachOf 1 i) (F (i + 1))
  | combine (i) : 1 ≤ i → NacciRule c k (c * eachOf i (i + k)) (F (i + k + 1))
  | carry (i) : 2 ≤ i → i ≤ k → NacciRule c k ((c + 1) * F i) (F (i + 1))
  | firstSplit : NacciRule c k ((c + 1) * F (k + 1)) (F 1 + F (k + 2))
  | split (i) : 1 ≤ i → NacciRule c k ((c + 1) * F (i + k + 1)) (c * F i + F (i + k + 2))

def nacci (c k : Nat) : Position → Position → Prop := Swap (NacciRule c k)

/-- The seats of p players, and of t teams that each have d neighbouring seats. -/
def players (p : Nat) : List Nat := List.range p
def teams (t d : Nat) : List Nat := (List.range (t * d)).map (· / d)

def NobodyWins (c k : Nat) (seats : List Nat) (n : Nat) : Prop :=
  ∀ T, ¬ CanWin (nacci c k) seats T (start n) 0

/-- Theorem 1.5, on the tribonacci game. -/
def NobodyWinsTribonacci : Prop := ∀ p n, 3 ≤ p → 7 ≤ n → NobodyWins 1 2 (players p) n

/-- Theorem 1.6. The first player wins if c is even, and the second if it is odd. -/
def ParityNamesTheWinner : Prop := ∀ c k n, 1 ≤ c → 1 ≤ k → (c + 1) ^ 3 + c + 1 ≤ n →
  if c % 2 = 0 then MoverWins (nacci c k) (start n) else MoverLoses (nacci c k) (start n)

/-- Theorem 1.7, and for k = 1 too. Each of the first c turns must make a second term out of ones.
The player who has turn c + 1 can force a win, but if they make one more then the other can. -/
def TheEarliestMistake : Prop := ∀ c k n, 1 ≤ c → 1 ≤ k → (c + 1) ^ 3 + c + 1 ≤ n →
  let after (turns : Nat) : Position := (n - turns * (c + 1)) * F 1 + turns * F 2
  (∀ turns < c, ∀ there, nacci c k (after turns) there ↔ there = after (turns + 1)) ∧
  MoverWins (nacci c k) (after c) ∧
  nacci c k (after c) (after (c + 1)) ∧ MoverWins (nacci c k) (after (c + 1))

/-- Theorem 1.8. -/
def NobodyWinsAmongMany : Prop := ∀ c k p n, 1 ≤ c → 1 ≤ k → c + 2 ≤ p →
  3 * c ^ 2 + 6 * c + 3 ≤ n → NobodyWins c k (players p) n

/-- Lemma 4.2. -/
def NobodyWinsAmongMore : Prop := ∀ c k p n, 1 ≤ c → 1 ≤ k → c + 3 ≤ p →
  2 * c ^ 2 + 5 * c + 3 ≤ n → NobodyWins c k (players p) n

/-- Theorem 1.9 is false. It has nobody win among c + d teams of d, if d ≥ 2 and n ≥ 2d² + 4d.
But for c = k = d = 2 the third team wins on 16. -/
def ATeamWinsPastThePrintedBound : Prop := CanWin (nacci 2 2) (teams 4 2) 2 (start 16) 0

/-- In its place. The case d = 2 is Lemma 4.6, without its limit on c. -/
def NobodyWinsAmongTeams : Prop := ∀ c k d n, 1 ≤ c → 1 ≤ k → 2 ≤ d →
  (if d = 2 then 6 * (c + 1) * (c + 2) else d * (c + 1) * (2 * c + 3)) ≤ n →
  NobodyWins c k (teams (c + d) d) n

/-- From c + 3 teams on, their size is free of their number. -/
def NobodyWinsAmongMoreTeams : Prop := ∀ c k t d n, 1 ≤ c → 1 ≤ k → c + 3 ≤ t → 1 ≤ d →
  d * (c + 1) * (2 * c + 3) ≤ n → NobodyWins c k (teams t d) n

/-- Theorem 1.10. Of p seats, B has those numbered i and j, and A has the rest. -/
def ALargeTeamBeatsAPair : Prop := ∀ k p i j n, 1 ≤ k → 6 ≤ p → i < j → j < p → 36 ≤ n →
  CanWin (nacci 1 k) ((List.range p).map fun seat => if seat = i ∨ seat = j then 'B' else 'A') 'A'
    (start n) 0

/-! ## Take-away games, of Whinihan and of Schwenk -/

/-- A heap of counters, and the last take if there has been one. -/
structure Heap where
  (size : Nat) (last : Option Nat)
/-- The opening leaves a counter. After that, `allows t k` says whether a take k may follow a take t. -/
inductive nim (allows : Nat → Nat → Prop) : Heap → Heap → Prop
  | opening {n k} : 1 ≤ k → k < n → nim allows ⟨n, none⟩ ⟨n - k, some k⟩
  | reply {n t k} : 1 ≤ k → k ≤ n → allows t k → nim allows ⟨n, some t⟩ ⟨n - k, some k⟩

/-- H 1 = 1, and H (j + 1) = H j + H m for the least m such that H j may follow H m. -/
def SchwenksList (allows : Nat → Nat → Prop) (H : Nat → Nat) : Prop :=
  H 1 = 1 ∧ ∀ j, 1 ≤ j → ∃ m, 1 ≤ m ∧ H (j + 1) = H j + H m ∧ allows (H m) (H j) ∧
    ∀ l, 1 ≤ l → l < m → ¬ allows (H l) (H j)

/-- Take out of n the largest of H 1, H 2, … that fits, again and again. The last piece is s. -/
inductive SmallestPiece (H : Nat → Nat) : (n s : Nat) → Prop
  | whole {j} : 1 ≤ j → SmallestPiece H (H j) (H j)
  | more {j rest s} : 1 ≤ j → H j + rest < H (j + 1) → SmallestPiece H rest s →
      SmallestPiece H (H j + rest) s

/-- k is the sum of some of the smallest of those pieces, or of all. -/
inductive SumOfSmallest (H : Nat → Nat) : (n k : Nat) → Prop
  | all {n} : SumOfSmallest H n n
  | fewer {j rest k} : 1 ≤ j → H j + rest < H (j + 1) → SumOfSmallest H rest k →
      SumOfSmallest H (H j + rest) k

def Solves (allows : Nat → Nat → Prop) (H : Nat → Nat) : Prop := ∀ n, 1 ≤ n →
  -- The opener loses exactly at the heaps of the list.
  (MoverLoses (nim allows) ⟨n, none⟩ ↔ ∃ j, 1 ≤ j ∧ n = H j) ∧
  -- The winning takes are the sums of the smallest pieces that do not allow the next piece.
  (∀ k, 1 ≤ k → k ≤ n → (MoverLoses (nim allows) ⟨n - k, some k⟩ ↔
    SumOfSmallest H n k ∧ ∀ next, SmallestPiece H (n - k) next → ¬ allows k next)) ∧
  -- The smallest piece is the least winning take,
  ∃ s, SmallestPiece H n s ∧ MoverLoses (nim allows) ⟨n - s, some s⟩ ∧
    (∀ k, 1 ≤ k → k < s → MoverWins (nim allows) ⟨n - k, some k⟩) ∧
    -- so the mover wins if they may take it, and otherwise loses.
    (s < n → MoverWins (nim allows) ⟨n, none⟩) ∧
    ∀ t, 1 ≤ t → (allows t s → MoverWins (nim allows) ⟨n, some t⟩) ∧
      (¬ allows t s → MoverLoses (nim allows) ⟨n, some t⟩)

/-- Schwenk's theorem, for every cap f that never falls and is at least the last take. -/
def SchwenksTheorem : Prop := ∀ f : Nat → Nat,
  (∀ t u, 1 ≤ t → t ≤ u → f t ≤ f u) → (∀ t, 1 ≤ t → t ≤ f t) →
  ∃ H, SchwenksList (fun t k => k ≤ f t) H ∧ Solves (fun t k => k ≤ f t) H

/-- Whinihan's theorem. In Fibonacci nim the list is that of the Fibonacci numbers. -/
def FibonacciNim : Prop := Solves (fun t k => k ≤ 2 * t) value

end Zeck
