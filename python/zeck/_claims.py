"""The published claims and figures, computed afresh."""

from typing import Literal, TypeAlias

from zeck import _core
from zeck._results import Result, Table

Verdict: TypeAlias = Literal["proved", "checked", "false", "open"]


class Claim(Result):
    """`verdict` is what the computation gave, and `recorded` what it was expected to give."""

    id: str
    statement: str
    recorded: Verdict
    lean: str | None
    verdict: Verdict
    checked: str
    counterexample: str | None
    commands: list[str]


def claims(*ids: str, compute: bool = True) -> Table[Claim]:
    """Examines the claims that the ids name, such as 'gzg-thm-1.9', '1.9' or 'nim'; or all.

    With `compute=False` it only lists them.
    """
    return Table(Claim(*answer) for answer in _core.claims(ids, compute))
