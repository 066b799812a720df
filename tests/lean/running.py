"""Running Zeck for the tests of Lean."""

import os
import subprocess
from pathlib import Path

from manual import ROOT

ZECK = Path(os.environ.get("ZECK_BUILD", ROOT / "build/test")) / "zeck"
AXIOMS = "'claim' depends on axioms: [propext, Classical.choice, Quot.sound]"


def zeck(folder, *arguments):
    done = subprocess.run(
        [ZECK, *arguments], cwd=folder, capture_output=True, text=True, check=True
    )
    return done.stdout


def stated_moves(folder, game, total):
    """The terms up to a total, and each move: what it takes and gives, and whether it waits."""
    lines = zeck(folder, "rules", str(total), *game).splitlines()
    terms = [int(term) for term in lines[1].split()[2:]]

    def counts(side):
        pieces = [(piece + "^1").split("^") for piece in side.split("+") if piece]
        return [sum(int(p[1]) for p in pieces if int(p[0]) == term) for term in terms]

    stated = [line for line in lines if not line.startswith("#")]
    moves = [(*map(counts, line.split()[0].split("->")), "otherwise" in line) for line in stated]
    return terms, moves
