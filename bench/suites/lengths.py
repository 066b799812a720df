"""Game lengths: the exact laws, and simulation."""

import csv

from harness import ROOT, Bench, Run

SIMULATED_GAMES = 1000


def expect_reference(bench: Bench, run: Run) -> None:
    result = run.results[0]
    with (ROOT / "tests/data/lengths.csv").open(newline="") as file:
        rows = {(row["game"], int(row["n"])): row for row in csv.DictReader(file)}
    row = rows[result["game"], result["n"]]
    for key in ("shortest", "longest", "mean", "variance"):
        decimals = len(row[key].partition(".")[2])
        bench.expect(f"{key} at n = {result['n']}", f"{result[key]:.{decimals}f}", row[key])


def run(bench: Bench) -> None:
    law = bench.zeck("lengths", "200", "--distribution")
    expect_reference(bench, law)
    bench.at_most("lengths, the whole law at n = 200", law.seconds, "s", 10)
    bench.at_most("lengths, the whole law at n = 200", law.megabytes, "MB", 1000)

    moments = bench.zeck("lengths", "300")
    expect_reference(bench, moments)
    bench.note("lengths, the moments at n = 300", moments.seconds, "s")

    moments = bench.zeck("lengths", "400")
    bench.expect("shortest game at n = 400", moments.results[0]["shortest"], 397)
    bench.at_most("lengths, the moments at n = 400", moments.seconds, "s", 60)
    bench.at_most("lengths, the moments at n = 400", moments.megabytes, "MB", 2000)

    sample = bench.zeck("simulate", "1e6", "--games", str(SIMULATED_GAMES), "--seed", "1")
    moves = round(sample.results[0]["mean"] * SIMULATED_GAMES)
    bench.expect("simulated moves", moves, 1_215_533_162)
    bench.note(f"simulate, {SIMULATED_GAMES:,} games at n = 10^6", sample.seconds, "s")
    bench.at_least("simulate, moves a second", moves / sample.seconds / 1e6, "million", 100)
