"""The time and memory that Lean takes over each theorem that the manual marks as checked."""

import csv
import shutil
import tempfile
from pathlib import Path

from harness import ROOT, Bench, measure

NAMED = [
    "",
    "--misere",
    "--game tribonacci",
    "--game nacci:2,1",
    "--game nacci:3,1",
    "--game nacci:4,1",
    "--players 3",
    "--seats AAABB",
    "--game quilt",
    "--game black-hole:3",
    "--game black-hole:5",
    "--game empty-board:3",
    "--game empty-board:5",
    "--game black-hole:3 --counts a,b",
    "--game black-hole:5 --counts a,0,c",
    "--game black-hole:5 --counts a,1,c",
    "--variant reversed --counts a,b,c",
    "--lengths",
    "--game recurrence:3",
]


def run(bench: Bench) -> None:
    lean = shutil.which("lean") or shutil.which(ROOT / "build/lean4/bin/lean")
    if lean is None:
        print("Skipped: there is no Lean; `./test lean` installs it", flush=True)
        return
    cases = [(options, "") for options in NAMED]
    with (ROOT / "tests/data/periodic.csv").open(newline="") as file:
        for row in csv.DictReader(file):
            cases.append(
                ("--rules - --misere" if row["misere"] == "true" else "--rules -", row["moves"])
            )

    with tempfile.TemporaryDirectory() as folder:
        library = shutil.copytree(ROOT / "lean", f"{folder}/lean")
        built = measure([str(Path(lean).with_name("lake")), "--dir", str(library), "build"])
        bench.expect("lean, the library", built.code, 0)
        bench.at_most("lean, the library", built.seconds, "s", 180)

        path = f"{folder}/proof.lean"
        for options, moves in cases:
            name = f"lean, {options.replace('--rules -', moves) or 'fibonacci'}"
            bench.zeck("prove", *options.split(), "--lean", path, stdin=moves, repeat=False)
            checked = measure([lean, path])
            bench.expect(name, checked.code, 0)
            bench.at_most(name, checked.seconds, "s", 120)
            bench.at_most(name, checked.megabytes, "MB", 4000)
