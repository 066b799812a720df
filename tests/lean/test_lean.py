"""Lean accepts the files that Zeck writes, finds Zeck's moves in them, and rejects false ones."""

import json
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from manual import blocks, examples, expect, shell
from running import AXIOMS, ROOT, ZECK, stated_moves, zeck

LARGEST_TOTAL = 11

# Counts that grow with i, a range, lost total, a last resort, and names that must stay text.
ODD_NAME = 'odd -\u2215 "rules" -- #eval'
ODD_RULES = """
def(1) = 1, def(2) = 2, def(3) = 3
def(i) = def(i-1) + def(i-2)
1+1 -> 2
1+2 ->
2+2 -> 1+3                            otherwise
(i+1)*def(i) -> (i-2)*def(i-1)        for i >= 3
def(i+2) + def(i+3) -> def(i+4)       for 0 <= i <= 2
"""

# Each kind of mark, on plain moves and on patterns.
OWN_RULES = """
game fibonacci
without F(i) + F(i+1) -> F(i+2)  for i >= 1  only B
without 1+1 -> 2  only B
without 2+2 -> 1+3
2+2 -> 1+3  otherwise  only A
F(i+1) -> F(i)  for 1 <= i <= 2  only B
1^3 ->  only A
"""

# The options that name the game, and those for the proof.
GAMES = {
    "fibonacci": ([], []),
    "three players": ([], ["--players", "3"]),
    "quilt": (["--game", "quilt"], []),
    "periodic misere": (["--rules", "fives"], ["--misere"]),
    "odd": (["--rules", ODD_NAME], ["--position", "1^* 2", "--turn", "2", "--seats", "AAB"]),
}
# Other kinds of game and of proof, each with a line that its statement must have.
OTHER_GAMES = {
    "empty board": (["--game", "empty-board:3"], "def start (n : Nat) : Position := n * toPlace"),
    "own moves": (["--rules", "own", "--bound", "20"], "T ∈ ['A'] → Rule T"),
    "family": (["--variant", "reversed", "--counts", "a,b,c"], "(a - c : Int) ≥ 0"),
    "difference": (["--rules", "sevens"], "n % 7 ∈"),
}
# Theorems by weights.
WEIGHED = {"lengths": ["--lengths"], "numeral": ["--game", "recurrence:3", "--misere"]}
# What to change in the statement of which file.
FORGERIES = {
    "case": ("family", "(a - c : Int) ≥ 0", "(a - c : Int) ≥ -1"),
    "move": ("lengths", "(F 1 + F 3)", "(F 2 + F 1)"),
}

# The file itself proves that these steps are exactly the moves of its `Move`.
LIST_MOVES = """
open Zeck in
def listed : Window := ⟨{names}, 40, stepsOn patterns {names} 40⟩
open Zeck in
example : Exact listed := exact_window states (by decide +kernel)
open Zeck in
#eval IO.println <| {positions}.map fun v =>
  (legal listed.steps v).map fun m => after m.take m.give v
"""


def partitions(terms, most):
    if not terms:
        return [[]]
    return [
        [count, *rest]
        for count in range(most // terms[0] + 1)
        for rest in partitions(terms[1:], most - count * terms[0])
    ]


def zecks_moves(folder, game):
    """The terms, and each small position with its children, by the moves of `zeck rules`."""
    terms, moves = stated_moves(folder, game, LARGEST_TOTAL)
    children = []
    for position in partitions(terms, LARGEST_TOTAL):
        legal = [m for m in moves if all(t <= c for t, c in zip(m[0], position, strict=True))]
        legal = [m for m in legal if not m[2]] or legal
        after = [[c - t + g for c, t, g in zip(position, *m[:2], strict=True)] for m in legal]
        children.append((position, sorted(after)))
    return terms, children


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """Each file's text, what Lean made of it, and Zeck's moves."""
    folder = tmp_path_factory.mktemp("lean")
    (folder / "fives").write_text("1+1->2; 1+3->4; 1+4->5; 2+2->4")
    (folder / ODD_NAME).write_text(ODD_RULES)
    (folder / "sevens").write_text("1+1->; 1+1->2; 1+2->; 1+2->3")
    (folder / "own").write_text(OWN_RULES)
    files = {}
    for name, (game, options) in GAMES.items():
        zeck(folder, "prove", *game, *options, "-o", "proof.json", "--lean", "proved.lean")
        zeck(folder, "check", "proof.json", "--lean", "checked.lean")
        text = (folder / "proved.lean").read_text()
        assert text == (folder / "checked.lean").read_text()
        terms, children = zecks_moves(folder, game)
        names = terms if "def piece " in text else list(range(1, len(terms) + 1))
        query = LIST_MOVES.format(names=names, positions=[position for position, _ in children])
        files[name] = (text, query, children)
    for name, (game, _) in OTHER_GAMES.items():
        zeck(folder, "prove", *game, "--lean", "proved.lean")
        files[name] = ((folder / "proved.lean").read_text(), "", None)
    for name, options in WEIGHED.items():
        zeck(folder, "prove", *options, "-o", "proof.json", "--lean", "proved.lean")
        row = json.loads(zeck(folder, "check", "proof.json", "--at", "20", "--format", "json"))
        query = "#eval [weigh shortest 20, weigh longest 20]\n"
        figures = [int(row["shortest"]), int(row["longest_at_most"])]
        files[name] = ((folder / "proved.lean").read_text(), query, figures)
    for name, (original, old, new) in FORGERIES.items():
        statement, mark, proof = files[original][0].partition("/-! ## The proof")
        assert old in statement
        files[name] = (statement.replace(old, new) + mark + proof, "", None)

    def run(name):
        text, query, children = files[name]
        path = folder / f"{list(files).index(name)}.lean"
        path.write_text(text + query)
        return text, subprocess.run(["lean", path], capture_output=True, text=True), children

    with ThreadPoolExecutor(2) as pool:
        return dict(zip(files, pool.map(run, files), strict=True))


@pytest.mark.parametrize("name", [*GAMES, *OTHER_GAMES, *WEIGHED])
def test_lean_accepts_the_file_on_its_own_axioms(runs, name):
    text, lean, _ = runs[name]
    assert lean.returncode == 0, lean.stdout
    assert lean.stdout.splitlines()[0] == AXIOMS
    assert text.splitlines()[-1] == "#print axioms claim"
    assert not re.search(r"sorry|native_decide|^\s*(axiom|import|unsafe|#eval)", text, re.MULTILINE)


@pytest.mark.parametrize("name", GAMES)
def test_lean_lists_the_moves_that_zeck_does(runs, name):
    _, lean, children = runs[name]
    listed = json.loads(lean.stdout.splitlines()[1])
    assert [sorted(after) for after in listed] == [after for _, after in children]
    assert sum(map(len, listed)) > 50


@pytest.mark.parametrize("name", WEIGHED)
def test_lean_weighs_a_numeral_as_zeck_does(runs, name):
    _, lean, figures = runs[name]
    assert json.loads(lean.stdout.splitlines()[1]) == figures


@pytest.mark.parametrize("name", FORGERIES)
def test_lean_rejects_a_changed_statement(runs, name):
    _, lean, _ = runs[name]
    assert lean.returncode != 0
    assert AXIOMS not in lean.stdout


@pytest.mark.parametrize("name", OTHER_GAMES)
def test_the_statement_is_of_the_real_game(runs, name):
    assert OTHER_GAMES[name][1] in runs[name][0].partition("/-! ## The proof")[0]


def test_the_manual_shows_a_whole_statement(runs):
    statement = runs["fibonacci"][0].partition("\n/-! ## The proof")[0]
    manual = (ROOT / "docs/lean.md").read_text()
    assert statement in manual
    assert re.search(r"def Claim.*?\n\n", runs["lengths"][0], re.DOTALL)[0].strip() in manual


def test_the_manual_quotes_only_files_that_lean_accepts(runs):
    accepted = [text for text, lean, _ in runs.values() if lean.returncode == 0]
    for block in blocks("lean"):
        assert any(block.strip() in text for text in accepted), block


def test_the_manuals_examples_print_what_they_show(runs, tmp_path, monkeypatch):
    """Lean is slow, so a file must be one that it has checked already, and is not run again."""
    checked = {text: lean.stdout.partition("\n")[0] for text, lean, _ in runs.values()}
    monkeypatch.setenv("PATH", str(ZECK.resolve().parent), prepend=":")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lean").symlink_to(ROOT / "lean")
    for command, shown in examples("console lean"):
        file = re.fullmatch(r"lean (\S+)\n", command)
        printed = checked[(tmp_path / file[1]).read_text()] if file else shell(command)
        expect(command, shown, printed)
