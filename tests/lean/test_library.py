"""Lean accepts the library, whose games are Zeck's and whose theorems are those that Zeck names."""

import itertools
import json
import re
import subprocess
from pathlib import Path

import pytest
from running import AXIOMS, ROOT, stated_moves, zeck

LIBRARY = ROOT / "lean"
HERE = Path(__file__).parent
STATEMENTS = (LIBRARY / "Zeck/Statements.lean").read_text()
STANDARD = AXIOMS.partition("depends on")[2]


@pytest.fixture(scope="module")
def lean():
    """Builds the library, and gives a function that runs a file on top of it."""

    def lake(*arguments, text=None):
        done = subprocess.run(
            ["lake", *arguments], cwd=LIBRARY, input=text, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    assert f"'Zeck.every_claim' depends on{STANDARD}" in lake("build")
    return lambda text: lake("env", "lean", "--stdin", text=text)


def test_the_library_takes_nothing_on_trust():
    for path in LIBRARY.rglob("*.lean"):
        text = path.read_text()
        assert not re.search(r"sorry|native|^\s*(axiom|unsafe|import (?!Zeck))", text, re.M), path
    code = re.sub(r"/-.*?-/|--[^\n]*", "", STATEMENTS, flags=re.S)
    assert not re.search(r"\b(import|theorem|by|macro|notation|open)\b", code)


def test_the_claims_name_a_theorem_for_each_statement_and_no_other(lean, tmp_path):
    claims = map(json.loads, zeck(tmp_path, "claims", "--list", "--format", "json").splitlines())
    named = {claim["lean"] for claim in claims} - {None}
    printed = lean("import Zeck\n" + "".join(f"#check {n}\n#print axioms {n}\n" for n in named))
    proved = dict(re.findall(r"^(Zeck\.\w+) :\s+Zeck\.(\w+)$", printed, re.M))
    assert proved.keys() == named
    assert sorted(proved.values()) == sorted(re.findall(r"^def (\w+) : Prop", STATEMENTS, re.M))
    used = re.findall(r"depends on axioms: \[(.*?)\]", printed, re.S)
    assert len(used) == len(named)
    assert all(axiom.strip() in STANDARD for axioms in used for axiom in axioms.split(","))


def test_the_library_has_zecks_moves_for_small_c_and_k(lean, tmp_path):
    lines = lean((HERE / "ListMoves.lean").read_text()).splitlines()
    for (c, k), line in zip(itertools.product(range(1, 5), repeat=2), lines, strict=True):
        game = ["--game", f"nacci:{c},{k}"]
        total = stated_moves(tmp_path, game, 10**8)[0][8]
        terms, moves = stated_moves(tmp_path, game, total)
        listed = [
            (take[:9], give[:9], False)
            for take, give in json.loads(line)
            if not any(take[9:]) and sum(n * t for n, t in zip(take, terms, strict=False)) <= total
        ]
        assert len(moves) >= 14
        assert sorted(listed) == sorted(moves), game


def test_a_written_file_means_by_moving_and_winning_what_the_library_does(lean, tmp_path):
    zeck(tmp_path, "prove", "--lean", "proof.lean")
    statement = (tmp_path / "proof.lean").read_text().partition("/-! ## The proof")[0]
    assert lean(f"import Zeck.Statements\n{statement}{(HERE / 'SameGame.lean').read_text()}") == ""
