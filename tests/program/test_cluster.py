"""zeck-mpi under mpirun. tests/cluster has the ranks as threads, on more games."""

import csv
import json
import os
import random
import resource
import shlex
import signal
import subprocess
from collections import defaultdict
from pathlib import Path

import pytest
from manual import blocks, examples, expect, shell
from saving import (
    BEING_SAVED,
    LOSING_POSITIONS,
    SAVED,
    SOLVE,
    holds_work,
    wait_for,
    wait_for_saves,
)
from shims import shim

RANKS = [1, 2, 3, 4, 7]
# The benchmarks take the larger rows.
MOST_POSITIONS = 10**8
HANG_SECONDS = 120


@pytest.fixture(autouse=True)
def _quiet_mpirun(monkeypatch):
    monkeypatch.setenv("OMPI_ALLOW_RUN_AS_ROOT", "1")
    monkeypatch.setenv("OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1")
    monkeypatch.setenv("OMPI_MCA_odls_base_sigkill_timeout", "0")
    monkeypatch.setenv("OMPI_MCA_pml", "ob1")
    monkeypatch.setenv("OMPI_MCA_btl", "self,vader")


def start(ranks, arguments, before=":", placing=("--oversubscribe",)):
    """Each rank notes its process, and runs the shell command `before`."""
    script = f'rank=$OMPI_COMM_WORLD_RANK; echo $$ >pid$rank; {before}; exec zeck-mpi "$@"'
    mpirun = ["mpirun", "--quiet", *placing, "--timeout", str(HANG_SECONDS)]
    return subprocess.Popen(
        [*mpirun, "-n", str(ranks), "sh", "-c", script, "sh", *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def pid_of(rank):
    return int(Path(f"pid{rank}").read_text())


def outcome(process, stdin=""):
    out, err = process.communicate(stdin)
    return process.returncode, out, err


def alone(arguments, stdin=""):
    run = subprocess.run(
        ["zeck", *arguments], input=stdin, capture_output=True, text=True, check=False
    )
    return run.returncode, run.stdout, run.stderr


def finish(ranks):
    return json.loads(outcome(start(ranks, SOLVE))[1])["losing_positions"]


def reference_rows():
    games = defaultdict(list)
    with (Path(__file__).parents[1] / "data/positions.csv").open(newline="") as file:
        for row in csv.DictReader(file):
            if int(row["positions"]) <= MOST_POSITIONS:
                games[row["game"], row["variant"] or "normal"].append(row)
    return games


@pytest.mark.parametrize("ranks", RANKS)
def test_the_reference_counts_hold(ranks):
    for (game, variant), rows in reference_rows().items():
        job = ["solve", *(row["n"] for row in rows), "--game", game, "--variant", variant]
        job += ["--stats", "--verify", "--solver", "tuned", "--format", "csv"]
        shared = outcome(start(ranks, job))
        assert shared == alone(job)
        for row, found in zip(rows, csv.DictReader(shared[1].splitlines()), strict=True):
            for key in ("winner", "positions", "losing_positions"):
                assert found[key] == row[key]


def random_job(dice):
    cuts = ["1+2 -> 3", "2+2 -> 1+3", "F(i)^2 -> F(i-2) + F(i+1) for i >= 4"]
    Path("own.rules").write_text(f"game fibonacci\nwithout {dice.choice(cuts)}\n")
    games = ["--rules own.rules", "--game quilt", "--game tribonacci", "--game nacci:2,1"]
    variants = ["", "", "--variant misere", "--variant accelerated", "--variant reversed"]
    last = dice.randint(1, 70)
    sizes = dice.choice([f"{last} --stats", f"{dice.randint(1, last)}..{last}"])
    seats = dice.choice(["AB", "AB", "ABC", "AABB"])
    return shlex.split(
        f"solve {sizes} {dice.choice(games)} {dice.choice(variants)} --seats {seats}"
        f" --threads {dice.randint(1, 3)} --verify --solver tuned --format csv"
    )


@pytest.mark.parametrize("ranks", RANKS)
def test_random_games_give_the_output_of_one_process(ranks):
    dice = random.Random(ranks)
    solved = 0
    for _ in range(5):
        job = random_job(dice)
        expected = alone(job)
        assert outcome(start(ranks, job)) == expected, job
        solved += expected[0] == 0
    assert solved >= 2


def test_the_manuals_examples_print_what_they_show(monkeypatch):
    monkeypatch.setenv("OMPI_MCA_rmaps_base_oversubscribe", "1")
    for command, shown in examples("console mpi"):
        expect(command, shown, shell(command))


def test_the_manuals_slurm_script_solves_and_saves():
    (script,) = blocks("sh slurm")
    srun = 'srun() { while [[ $1 == --* ]]; do shift; done; mpirun --oversubscribe -n 2 "$@"; }'
    printed = shell(f"{srun}\nset -- 100\n{script}")
    assert alone(["solve", "100", "--stats"])[1] in printed
    assert Path("100.ckpt").exists()


def test_one_rank_reads_standard_input():
    job = ["solve", "-", "--stats", "--format", "csv"]
    assert outcome(start(3, job), "200\n250\n") == alone(job, "200\n250\n")


@pytest.mark.parametrize(
    ("job", "code"),
    [("solve 20 --game none", 2), ("solve 20 --checkpoint no/folder", 4), ("solve", 2)],
)
def test_bad_input_gives_one_message(job, code):
    refused = outcome(start(3, job.split()))
    assert refused == alone(job.split())
    assert refused[0] == code


def test_memory_is_for_each_rank():
    job = ["solve", "700", "--memory", "70M", "--threads", "1"]
    code, out, err = outcome(start(1, job))
    assert (code, out, err.count("zeck:")) == (3, "", 1)
    estimate = json.loads(outcome(start(7, [*job, "--estimate", "--format", "json"]))[1])
    assert (estimate["fits"], estimate["ranks"]) == (True, 7)


def test_too_little_memory_on_one_rank_ends_all():
    job = ["solve", "1200", "--memory", "8G"]
    code, out, err = outcome(start(3, job, before="[ $rank != 2 ] || ulimit -v 1000000"))
    assert (code, out, err.count("zeck:")) == (3, "", 1)
    assert "on rank 2" in err


def test_a_full_disk_ends_all_and_keeps_the_last_good_checkpoint():
    with start(3, [*SOLVE, "--checkpoint-every", "0.01s"]) as process:
        wait_for(holds_work, process)
        resource.prlimit(pid_of(0), resource.RLIMIT_FSIZE, (1000, 1000))
        code, out, err = outcome(process)
    assert (code, out, err.count("zeck:")) == (4, "", 1)
    assert holds_work()
    assert finish(2) == LOSING_POSITIONS


def test_the_loss_of_any_rank_leaves_a_checkpoint_for_any_number_of_ranks():
    dice = random.Random(2)
    cut_saves = 0
    for kill in range(10):
        BEING_SAVED.unlink(missing_ok=True)
        ranks = dice.choice(RANKS)
        with start(ranks, [*SOLVE, "--checkpoint-every", "0.01s"]) as process:
            wait_for_saves(dice.randint(1, 3), process)
            if kill % 2:
                wait_for(BEING_SAVED.exists, process)
            os.kill(pid_of(dice.randrange(ranks)), signal.SIGKILL)
            assert outcome(process)[0] == 128 + signal.SIGKILL
        cut_saves += BEING_SAVED.exists()
    assert cut_saves > 0
    assert holds_work()
    assert json.loads(alone(SOLVE)[1])["losing_positions"] == LOSING_POSITIONS


def test_sigterm_to_every_rank_saves_the_work():
    with start(4, SOLVE) as process:
        wait_for(SAVED.exists, process)
        empty = SAVED.stat().st_size
        for rank in reversed(range(4)):
            os.kill(pid_of(rank), signal.SIGTERM)
        code, _, err = outcome(process)
    assert (code, err.count("the same command resumes")) == (130, 1)
    assert SAVED.stat().st_size > empty
    assert finish(3) == LOSING_POSITIONS


def wait_for_first_row(process):
    assert json.loads(process.stdout.readline())["n"] == 5


@pytest.mark.parametrize("signalled", [[0], [2], [0, 1, 2]])
def test_a_signal_with_no_checkpoint_ends_every_rank(signalled, monkeypatch):
    # As under a launcher that does not kill the other ranks when one exits with an error.
    monkeypatch.setenv("OMPI_MCA_orte_abort_on_non_zero_status", "0")
    with start(3, ["solve", "5", "900", "--format", "json"]) as process:
        wait_for_first_row(process)
        for rank in signalled:
            os.kill(pid_of(rank), signal.SIGTERM)
        code, out, err = outcome(process)
    assert (code, out, "zeck: interrupted" in err) == (130, "", True)


OTHER_VERSION = """#include <mpi.h>
int MPI_Allgather(const void* own, int n, MPI_Datatype type, void* all, int m, MPI_Datatype same,
                  MPI_Comm ranks) {
  static const char name[64] = "zeck 99.0.0 (little-endian)";
  return PMPI_Allgather(name, n, type, all, m, same, ranks);
}"""
NO_THREADS = """#include <mpi.h>
int MPI_Init_thread(int* count, char*** words, int asked, int* given) {
  return PMPI_Init_thread(count, words, MPI_THREAD_SINGLE, given);
}"""


@pytest.mark.parametrize(
    ("source", "cause"), [(OTHER_VERSION, "rank 2 runs zeck 99"), (NO_THREADS, "SERIALIZED")]
)
def test_ranks_that_cannot_work_together_do_not_start(source, cause):
    before = f"[ $rank != 2 ] || export LD_PRELOAD={shim(source, 'mpicc')}"
    code, out, err = outcome(start(3, ["solve", "300"], before))
    assert (code, out, err.count("zeck:"), cause in err) == (2, "", 1, True)


@pytest.mark.parametrize(("ranks", "binding"), [(1, "hwthread"), (1, "none"), (2, "none")])
def test_the_threads_are_those_that_the_rank_has(ranks, binding):
    job = ["solve", "400", "--estimate", "--memory", "8G", "--format", "json"]
    placing = ["--oversubscribe", "--bind-to", binding]
    two_cores = ",".join(map(str, sorted(os.sched_getaffinity(0))[:2]))
    before = f"taskset -pc {two_cores} $$ >/dev/null" if binding == "none" else ":"
    threads = 2 if (ranks, binding) == (1, "none") and "," in two_cores else 1
    shared = outcome(start(ranks, job, before, placing))
    expected = alone([*job, "--ranks", str(ranks), "--threads", str(threads)])
    assert json.loads(shared[1])["memory_bytes"] == json.loads(expected[1])["memory_bytes"]
