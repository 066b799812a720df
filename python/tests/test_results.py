"""Python gives what the program gives, as plain values."""

import json
import pickle
import shlex
import subprocess
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pytest

import zeck
from zeck import Game, nim


def program(arguments: str) -> str:
    command = ["zeck", *shlex.split(arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def as_json(value: Any) -> Any:
    """JSON has text for keys and for exact numbers, so both sides are compared as text."""
    if isinstance(value, dict):
        return {str(key): as_json(item) for key, item in value.items()}
    if isinstance(value, list):
        return [as_json(item) for item in value]
    return str(value)


ONE_RESULT: dict[str, Callable[[], zeck.Result]] = {
    "solve 30 --stats --grundy --first-mistake": lambda: zeck.solve(
        30, stats=True, grundy=True, first_mistake=True
    ),
    "solve --position '1^5 2^2 5' --players 3 --turn 2": lambda: zeck.solve(
        "1^5 2^2 5", Game(seats=3), turn=2
    ),
    "solve 40 --game nacci:2,1 --variant reversed --misere": lambda: zeck.solve(
        40, Game("nacci:2,1", "reversed", misere=True)
    ),
    "prove --game tribonacci": lambda: zeck.prove("tribonacci"),
    "prove --game recurrence:2,1 --bound 16": lambda: zeck.prove("recurrence:2,1", bound=16),
    "lengths 12 --count --distribution --exact --show --measure games": lambda: zeck.lengths(
        12, count=True, distribution=True, exact=True, show=True, measure="games"
    ),
    "lengths 20 --strategy A=perfect": lambda: zeck.lengths(20, strategy={"A": "perfect"}),
    "refute 3..50 --strategy '1+2->3; greedy'": lambda: zeck.refute(
        range(3, 51), strategy=[zeck.Move("1+2->3"), "greedy"]
    ),
    "refute --position '1^5 2' --seat A --strategy greedy": lambda: zeck.refute(
        "1^5 2", team="A", strategy="greedy"
    ),
    "numeral 10^30 --game tribonacci": lambda: zeck.numeral(10**30, "tribonacci"),
    "numeral 100 --factor 5/2": lambda: nim.numeral(100, factor=2.5),
    "nim solve 10^100 --factor 5/2": lambda: nim.solve(10**100, factor=Fraction(5, 2)),
    "nim solve 31:18 --grundy": lambda: nim.solve((31, 18), grundy=True),
    "nim solve 6 6 6 --cap 1": lambda: nim.solve(6, 6, 6, cap=1),
    "nim solve 9 7 --allow 'k != t' --last 2": lambda: nim.solve(9, 7, allow="k != t", last=2),
    "nim solve 8@2 --allow 'k != t'": lambda: nim.solve(
        nim.after_take(10, 2, allow="k != t"), allow="k != t"
    ),
    "nim solve 1..10^100 --count --last 3": lambda: nim.solve(
        range(1, 10**100 + 1), count=True, last=3
    ),
    "nim solve 1..9 --step 2 --count": lambda: nim.solve(range(1, 10, 2), count=True),
    "nim census --allow 'k <= 2t+3'": lambda: nim.census(allow="k <= 2t+3"),
    "numeral 100 --allow 'k < 2t'": lambda: nim.numeral(100, allow="k < 2t"),
    "nim prove --factor 5/2": lambda: nim.prove("5/2"),
    "nim prove --allow 'k <= t^2 + 1'": lambda: nim.prove(allow="k <= t^2 + 1"),
    "nim census --factor 3": lambda: nim.census(3),
    "nim verify --to 50 --misere": lambda: nim.verify(50, misere=True),
    "nim openings --to 300": lambda: nim.openings(300),
}
TABLES: dict[str, Callable[[], zeck.Table[Any]]] = {
    "solve 1..30 --game tribonacci": lambda: zeck.solve(range(1, 31), "tribonacci"),
    "simulate 9 50 --games 99 --seed 5 --distribution": lambda: zeck.simulate(
        [9, 50], games=99, seed=5
    ),
    "nim solve 1..20": lambda: nim.solve(range(1, 21)),
    "nim census --factor 1..4 --to 100": lambda: nim.census(range(1, 5), to=100),
    "claims 1.9": lambda: zeck.claims("1.9"),
    "claims --list": lambda: zeck.claims(compute=False),
    "nim cutoffs --to 5": lambda: nim.cutoffs(5),
}


@pytest.mark.parametrize("command", ONE_RESULT)
def test_a_result_has_the_programs_json_and_text(command: str) -> None:
    result = ONE_RESULT[command]()
    assert as_json(result) == as_json(json.loads(program(f"{command} --format json")))
    # Each face names a setting in its own way.
    assert f"{result}\n" == program(command).replace("--bound", "`bound`")


@pytest.mark.parametrize("command", TABLES)
def test_a_table_has_the_programs_rows_and_goes_into_pandas(command: str) -> None:
    table = TABLES[command]()
    rows = [json.loads(line) for line in program(f"{command} --format json").splitlines()]
    assert as_json(table) == as_json(rows)
    frame = pd.DataFrame(table)
    assert (len(frame), list(frame.columns)) == (len(rows), list(rows[0]))


def test_tables_are_formatted_as_the_program_does() -> None:
    table = zeck.solve(range(1, 10))
    for style in ("text", "markdown", "latex"):
        assert table.format(style) == program(f"solve 1..9 --format {style}")
    assert table.bfile("winner=B") == program("solve 1..9 --bfile winner=B")
    assert table[:2].format("csv", columns=["winner", "n"]) == "winner,n\nB,1\nA,2\n"
    assert "40 more" in repr(zeck.solve(range(1, 101)))
    assert zeck.lengths(range(2, 5)).fit("mean").slope == pytest.approx(0.75)


def test_exact_numbers_are_ints_and_fractions() -> None:
    law = zeck.lengths(9, exact=True, count=True, distribution=True)
    assert (type(law.games), law.games) == (int, 139)
    assert law.exact_mean == Fraction(42767, 5184)
    assert (
        sum(length * chance for length, chance in law.exact_distribution.items()) == law.exact_mean
    )
    assert type(zeck.lengths(3, exact=True).exact_mean) is Fraction
    assert nim.census("10/4").factor == Fraction(5, 2)
    assert zeck.prove("tribonacci").exceptions == {2: "A", 3: "A", 6: "A"}


def test_integers_may_pass_pythons_limit_on_digits() -> None:
    heap = 10**4400 + 7
    assert zeck.numeral(heap, limit=1)["n"] == heap
    take = nim.solve(heap).least_take
    assert take is not None
    assert not nim.solve(nim.after_take(heap, take)).mover_wins


def test_positions_are_numpy_columns_with_the_programs_keys() -> None:
    found = zeck.positions(12, Game(seats=3), turn=2, moves_left=True)
    listing = program("positions 12 --players 3 --turn 2 --moves-left --format json")
    rows = [{"moves_left": -1} | json.loads(line) for line in listing.splitlines()]
    assert pd.DataFrame(found).to_dict("records") == rows
    assert (found.counts @ found.terms == 12).all()

    losing = zeck.positions(60, losing=True, grundy=True)
    assert len(losing.counts) == zeck.solve(60, stats=True).losing_positions
    assert not losing["grundy"].any()
    assert zeck.positions(9, fix={8: 1, 1: 0}).counts.shape == (0, 5)
    caps = nim.least_winning_caps(100)
    assert list(np.flatnonzero(caps == np.arange(101))) == [1, 2, 3, 5, 8, 13, 21, 34, 55, 89]


def test_a_proof_is_saved_checked_and_explained(tmp_path: Path) -> None:
    proof = zeck.prove("tribonacci")
    assert (proof.winner, proof.from_) == ("B", 7)
    proof.save(tmp_path / "proof.json")
    assert program(f"check {tmp_path}/proof.json") == f"{zeck.check(tmp_path / 'proof.json')}\n"
    assert zeck.check(proof)
    assert not zeck.check(proof.certificate.replace('"winner": "B"', '"winner": "A"'))
    assert str(proof.explain()) in program("prove --game tribonacci --explain")
    assert "p cnf" in proof.dimacs()["B"][0]

    failed = zeck.prove("recurrence:2,1", bound=16)
    assert not failed
    with pytest.raises(zeck.BadInput, match="nothing was proved"):
        failed.save(tmp_path / "proof.json")
    assert zeck.check(str(tmp_path / "proof.json")).valid


PICTURES: dict[str, Callable[[], zeck.Picture]] = {
    "solve 1..30 --players 3 --plot": lambda: zeck.solve(range(1, 31), Game(seats=3)).plot(),
    "lengths 30 --plot": lambda: zeck.lengths(30, distribution=True).plot(),
    "lengths 5..20 --plot": lambda: zeck.lengths(range(5, 21)).plot(),
    "simulate 20 30 --games 50 --plot": lambda: zeck.simulate([20, 30], games=50).plot(),
    "nim census --factor 1..3 --plot": lambda: nim.census([1, 2, 3]).plot(),
    "nim map 9 --allow 'k != t' --grundy -o": lambda: nim.position_map(
        9, allow="k != t", grundy=True
    ),
    "nim map 9 7 --cap 2 -o": lambda: nim.pair_map(9, 7, cap=2),
    "nim census --allow 'k <= 3' --plot": lambda: nim.census(allow="k <= 3").plot(),
    "nim map 20 --factor 3 -o": lambda: nim.position_map(20, factor=3),
    "map 30 --up 5 --fix 3=1 -o": lambda: zeck.position_map(30, up=5, fix={3: 1}),
    "tree 9 --strategy-only -o": lambda: zeck.tree(9, strategy_only=True),
    "tree --depth 4 -o": lambda: zeck.opening(4),
    "prove --draw": lambda: zeck.prove().plot(),
}


@pytest.mark.parametrize("command", PICTURES)
def test_a_picture_is_the_programs_and_shows_in_jupyter(command: str, tmp_path: Path) -> None:
    program(f"{command} {tmp_path}/program.svg")
    picture = PICTURES[command]()
    picture.save(tmp_path / "python.svg")
    expected = (tmp_path / "program.svg").read_text()
    assert picture._repr_svg_() == (tmp_path / "python.svg").read_text() == expected


def test_values_survive_pickling() -> None:
    own = Game(["1+1->2", "1+2->"], "accelerated", misere=True, seats="ABB", name="mine")
    for value in (own, Game("tribonacci"), zeck.Position({}), zeck.Move("1+2->")):
        assert {pickle.loads(pickle.dumps(value)), value} == {value}
    table = zeck.solve(range(1, 9), own)
    assert pickle.loads(pickle.dumps(table)).plot().svg == table.plot().svg
    assert zeck.check(pickle.loads(pickle.dumps(zeck.prove())))
