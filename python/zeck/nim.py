"""Fibonacci nim, for any factor or other rule, and on heaps of any size.

After a take of t, the next may be at most floor(factor * t). A factor is exact: 2.5, '5/2' and
Fraction(5, 2) are one value, and the float 11/3 is that fraction. The factor is 2 by default.

In place of a factor, `allow` says when a take k may follow a take t: 'k <= 2*t - 1' or 'k != t'.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Literal, TypeAlias, TypedDict, overload

from zeck import _core
from zeck._arguments import FactorLike, PathLike, Several, ends_and_step, is_several, listed
from zeck._pictures import Picture
from zeck._results import Result, Table

if TYPE_CHECKING:
    from numpy import uint32
    from numpy.typing import NDArray
    from typing_extensions import Unpack

__all__ = [
    "NEVER",
    "Census",
    "Solution",
    "Tally",
    "Theorem",
    "after_take",
    "census",
    "cutoffs",
    "least_winning_caps",
    "numeral",
    "openings",
    "pair_map",
    "position_map",
    "prove",
    "solve",
    "verify",
]

# A size alone is an opening, whose first take must leave a counter. A pair is a size and a cap.
# Text may also give a last take: "10@2".
Heap: TypeAlias = int | tuple[int, int | float] | str
Method: TypeAlias = Literal["auto", "rules", "theory"]

NEVER = _core.never


class Solution(Result):
    """One heap has `least_take` and `winning_takes`. Several have `winning_moves`."""

    mover_wins: bool
    least_take: int | None
    winning_takes: list[int]
    winning_moves: list[dict[str, int]]
    grundy: int


class Tally(Result):
    """How many positions the mover wins, and how many they lose."""

    won: int
    lost: int


class Census(Result):
    """The losing heaps obey H(n) = H(n - 1) + H(n - lag) from term `recurrence_from` on."""

    factor: int | Fraction
    allow: str
    recurrence: str | None
    ends: bool | None
    losing_heaps: list[int]
    lag: int | None
    recurrence_from: int | None
    proved: bool
    growth: float | None
    least_gap: int | None

    def plot(self) -> Picture:
        """The losing heaps, on a logarithmic scale."""
        return self._plot_rows([self])

    @classmethod
    def _plot_rows(cls, rows: Sequence["Census"]) -> Picture:
        return Picture(_core.census_svg(list(rows)))


class Theorem(Result):
    """The opener loses exactly at the heaps that `losing_heaps` begins."""

    factor: int | Fraction
    allow: str
    losing_heaps: list[int]
    recurrence: str | None
    lag: int | None
    recurrence_from: int | None

    def lean(self, path: PathLike | None = None) -> str:
        """One Lean 4 file that states the theorem and proves it. With a path, it is also saved."""
        text = _core.nim_lean(self.get("factor"), self.get("allow"), self.lag is not None)
        if path is not None:
            _core.write_output(path, text.encode())
        return text


class SolveOptions(TypedDict, total=False):
    factor: FactorLike | None
    allow: str | None
    cap: int | float | None
    last: int | None
    misere: bool
    method: Method
    grundy: bool
    limit: int


@overload
def solve(
    heap: Heap | Several, /, *others: Heap, count: Literal[True], **options: "Unpack[SolveOptions]"
) -> Tally: ...
@overload
def solve(heap: Heap, /, *others: Heap, **options: "Unpack[SolveOptions]") -> Solution: ...
@overload
def solve(heap: Several, /, **options: "Unpack[SolveOptions]") -> Table[Solution]: ...
def solve(
    heap: object,
    /,
    *others: Heap,
    factor: FactorLike | None = None,
    allow: str | None = None,
    cap: int | float | None = None,
    last: int | None = None,
    misere: bool = False,
    count: bool = False,
    **options: object,
) -> Solution | Table[Solution] | Tally:
    """Solves the position that the heaps make. With a range or list first, solves one for each.

    `cap` is one that all the heaps share, and any cap may be `math.inf`. `last` is the take
    before, which they share too. `limit` is the most winning moves to list. `count` only counts the
    won and lost positions, and by the theory does so for a range of any length.
    """
    many = is_several(heap) and not isinstance(heap, tuple)
    game = (cap, last, factor, allow, misere, options)
    ends = ends_and_step(heap)
    if count and ends and ends[2] == 1 and not others:
        return Tally(*_core.nim_count([(ends[0],), (ends[1],)], True, *game))
    questions = [(first, *others) for first in (listed(heap) if many else [heap])]
    if count:
        return Tally(*_core.nim_count(questions, False, *game))
    answers = _core.nim_solve(questions, *game)
    table = Table(Solution(*answer) for answer in answers)
    return table if many else table[0]


@overload
def after_take(heap: Heap, take: int, *, factor: FactorLike | None = None) -> tuple[int, int]: ...
@overload
def after_take(heap: Heap, take: int, *, allow: str) -> tuple[int, int] | str: ...
def after_take(
    heap: Heap, take: int, *, factor: FactorLike | None = None, allow: str | None = None
) -> tuple[int, int] | str:
    """The size and the cap that a legal take leaves. Under a rule that is no cap, text: '8@2'."""
    return _core.after_take(heap, take, factor, allow)


def least_winning_caps(
    to: int, *, factor: FactorLike | None = None, allow: str | None = None, misere: bool = False
) -> "NDArray[uint32]":
    """From the rules alone, each heap's least winning take from 0 to `to`, or `NEVER`."""
    return _core.least_winning_caps(to, factor, allow, misere)


class CensusOptions(TypedDict, total=False):
    to: int
    method: Method
    proof_terms: int | None


@overload
def census(factor: FactorLike = ..., **options: "Unpack[CensusOptions]") -> Census: ...
@overload
def census(factor: Several, **options: "Unpack[CensusOptions]") -> Table[Census]: ...
@overload
def census(*, allow: str, **options: "Unpack[CensusOptions]") -> Census: ...
@overload
def census(*, allow: list[str], **options: "Unpack[CensusOptions]") -> Table[Census]: ...
def census(
    factor: object = None, *, allow: object = None, **options: object
) -> Census | Table[Census]:
    """Lists the losing heaps of one rule or several, and finds their recurrence or their end."""
    table = Table(Census(*each) for each in _core.census(listed(factor), listed(allow), options))
    return table if is_several(factor) or is_several(allow) else table[0]


def prove(
    factor: FactorLike | None = None, *, allow: str | None = None, proof_terms: int | None = None
) -> Theorem:
    """The theorem for a rule: its losing heaps, their recurrence, and how to win."""
    return Theorem(*_core.nim_prove(factor, allow, {"proof_terms": proof_terms}))


def cutoffs(to: FactorLike = 10, *, from_: FactorLike = 1) -> Table[Result]:
    """The factors at which the losing heaps change."""
    return Table(Result(*answer) for answer in _core.cutoffs(from_, to))


def verify(
    to: int, *, factor: FactorLike | None = None, allow: str | None = None, misere: bool = False
) -> Result:
    """Checks the theory against the rules on every heap and cap up to `to`."""
    return Result(*_core.verify(to, factor, allow, misere))


def openings(to: int, *, factor: FactorLike | None = None, allow: str | None = None) -> Result:
    """Scores rules of thumb for the first take on the heaps from 2 to `to`."""
    return Result(*_core.openings(to, factor, allow))


def numeral(
    n: int | str,
    *,
    factor: FactorLike | None = None,
    allow: str | None = None,
    limit: int | None = None,
) -> Result:
    """The greedy numeral of n in the losing heaps. `limit` lists only the smallest `terms`."""
    return Result(*_core.numeral(n, factor, limit, allow))


def position_map(
    heap: int = 60,
    cap: int | None = None,
    *,
    factor: FactorLike | None = None,
    allow: str | None = None,
    misere: bool = False,
    grundy: bool = False,
) -> Picture:
    """The losing positions or Grundy values up to this heap and cap, or last take."""
    return Picture(_core.nim_map(heap, heap if cap is None else cap, factor, allow, misere, grundy))


def pair_map(
    first: int,
    second: int,
    *,
    cap: int | float | None = None,
    last: int | None = None,
    factor: FactorLike | None = None,
    allow: str | None = None,
    misere: bool = False,
    grundy: bool = False,
) -> Picture:
    """The losing pairs of heaps up to these: openings, unless they share `cap` or `last`."""
    if cap == math.inf:
        cap = max(first, second)
    return Picture(_core.nim_pair_map(first, second, cap, last, factor, allow, misere, grundy))
