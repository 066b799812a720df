"""Periodic theorems, the strategies in their certificates, and theorems by weights."""

import pickle

import pytest

import zeck

HOLE = "black-hole:3"


@pytest.fixture(scope="module")
def proof():
    return zeck.prove(HOLE)


def test_a_periodic_theorem(proof):
    for theorem in (proof, zeck.check(proof), pickle.loads(pickle.dumps(proof))):
        assert (theorem.method, theorem.winner, theorem.period) == ("strategy", "periodic", 3)
        assert theorem.by_residue == ["B", "B", "A"]
        assert len(theorem.explain().strategies) == 2
        assert "\\begin{theorem}" in theorem.latex()
        assert "a form of the invariant" in theorem.plot().dot
    assert "**Proof.**" in str(proof.explain("markdown"))
    assert "by residue" in str(zeck.Table([zeck.prove(), proof]))


def test_a_conjecture_is_no_theorem():
    attempt = zeck.prove(HOLE, method="stealing", bound=40)
    assert not attempt
    assert "by_residue" not in attempt
    assert attempt.conjecture["by_residue"] == ["B", "B", "A"]
    with pytest.raises(zeck.BadInput, match="nothing was proved"):
        attempt.latex()


def test_an_invalid_certificate_explains_nothing(proof):
    verdict = zeck.check(proof.certificate.replace('"misere": false', '"misere": true'))
    with pytest.raises(zeck.BadInput, match="Not valid"):
        verdict.explain()


def test_a_proof_is_a_strategy(proof, tmp_path):
    path = tmp_path / "proof.json"
    proof.save(path)
    for strategy in (proof, proof.certificate, path, zeck.check(path)):
        assert zeck.refute(range(1, 40), HOLE, strategy=strategy, winnable=True).always_wins
        assert zeck.simulate(999, HOLE, games=5, strategy={"B": strategy}).wins["B"] == 5
        assert zeck.lengths(20, HOLE, strategy=strategy).win_chance["A"] == 1
    with pytest.raises(zeck.BadInput, match="method='strategy'"):
        zeck.simulate(10, strategy=zeck.prove())


def test_theorems_by_weights():
    proof = zeck.prove(lengths=True)
    assert (proof.method, proof.weights["W"]) == ("weights", [0, 1, 2, 4, 7, 12])
    assert proof.at(30).shortest == zeck.lengths(30).shortest
    assert proof.at("10^100").winner is None
    assert "weigh shortest n" in proof.lean()
    binary = zeck.check(zeck.prove("recurrence:2", method="weights"))
    assert [row.winner for row in binary.at([2**100, 2**100 - 1])] == ["A", "A"]
    assert binary.at(6).winner == zeck.solve(6, "recurrence:2").winner


def test_theorems_on_families():
    proof = zeck.prove(HOLE, position="1^a 2^b")
    assert (proof.method, proof.proved, proof.cases[0]["winner"]) == ("family", True, "B")
    assert proof.cases[0]["conditions"][0]["factors"] == {"a": 1, "b": 0}
    rows = zeck.check(proof).at(["1^3 2", zeck.Position("1^4 2")])
    assert [(row.winner, row.move and str(row.move)) for row in rows] == [
        ("B", None),
        ("A", "1+2->"),
    ]


def test_a_theorem_of_nim_goes_to_lean_as_it_was_stated(tmp_path):
    theorem = zeck.nim.prove(2.5)
    assert (theorem.lag, theorem.losing_heaps[:5]) == (3, [1, 2, 3, 5, 7])
    assert theorem.lean(tmp_path / "nim.lean") == (tmp_path / "nim.lean").read_text()
    assert "∀ n, 5 ≤ n → H n = H (n - 1) + H (n - 3)" in theorem.lean()
    assert "H (n - 3)" not in zeck.nim.prove(2.5, proof_terms=3).lean()
    assert ":= k ≤ t ^ 2 + 1" in zeck.nim.prove(allow="k - 1 <= t*t").lean()
