"""Lean accepts what `zeck nim prove --lean` writes, and rejects a false recurrence or heap."""

import re
import subprocess

from running import AXIOMS, zeck

FACTORS = [*"12345678", "5/2"]
CONDITIONS = [
    "k <= 2*t - 1",
    "k <= 2*t + 3",
    "k^2 <= 2t^2",
    "k <= t^2 + 1",
    "k < 2^t",
    "k <= 5 or k <= t",
    "1 <= k <= 3t/2 + 1 and k^3 <= 9t^3 + t",
]


def written(folder, *rule):
    zeck(folder, "nim", "prove", *rule, "--lean", "nim.lean")
    return (folder / "nim.lean").read_text()


def lean(text):
    return subprocess.run(["lean", "--stdin"], input=text, capture_output=True, text=True).stdout


def joined(files):
    """The first file as it stands, and then what each other does not share with it."""
    whole = files[0]
    parts = r"(?s)\n\n(.*)(/-- Whether a take k.*)(/-! ## The proof.*)(/-! ### This rule.*)"
    shared = re.search(parts, files[0]).group(1, 3)
    for number, text in enumerate(files[1:]):
        definitions, claim, lemmas, proof = re.search(parts, text).groups()
        assert (definitions, lemmas) == shared
        whole += f"namespace Rule{number}\n{claim}{proof}end Rule{number}\n"
    return whole


def test_lean_accepts_each_rule_and_no_forgery(tmp_path):
    files = [written(tmp_path, "--factor", factor) for factor in FACTORS]
    files += [written(tmp_path, "--allow", condition) for condition in CONDITIONS]
    assert "∀ n, 32 ≤ n → H n = H (n - 1) + H (n - 17)" in files[7]
    forgeries = [
        files[2].replace("∀ n, 6 ≤ n → H n", "∀ n, 5 ≤ n → H n"),
        files[2].replace(":= k ≤ 3 * t", ":= k ≤ 4 * t"),
    ]
    printed = re.sub(r"'Rule\d+\.", "'", lean(joined(files + forgeries)))
    verdicts = re.findall(r"'claim' depends on .*?\]", printed, re.S)
    assert printed.startswith(f"{AXIOMS}\n" * len(files)), printed
    assert ["sorryAx" in verdict for verdict in verdicts[len(files) :]] == [True, True]
