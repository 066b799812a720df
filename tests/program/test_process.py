"""What only a real process shows: signals, pipes, a full disk and peak memory."""

import json
import os
import pty
import random
import resource
import signal
import subprocess
from pathlib import Path

import pytest
import saving
from saving import BEING_SAVED, LOSING_POSITIONS, SAVED, holds_work, wait_for, wait_for_saves
from shims import shim

SOLVE = ["zeck", *saving.SOLVE]


def start(threads, every="0.01s"):
    command = [*SOLVE, "--threads", str(threads), "--checkpoint-every", every]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def finish():
    return json.loads(subprocess.check_output(SOLVE))["losing_positions"]


def test_a_run_killed_at_random_points_resumes_to_the_same_count():
    dice = random.Random(1)
    cut_saves = 0
    for kill in range(10):
        BEING_SAVED.unlink(missing_ok=True)
        with start(threads=dice.randint(1, 4)) as process:
            wait_for_saves(dice.randint(1, 2), process)
            if kill % 2:
                wait_for(BEING_SAVED.exists, process)
            process.kill()
        assert process.returncode in (0, -signal.SIGKILL)
        cut_saves += BEING_SAVED.exists()
    assert cut_saves > 0
    assert finish() == LOSING_POSITIONS


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_saves_the_work(stop):
    with start(threads=1, every="1h") as process:
        wait_for(SAVED.exists, process)
        empty = SAVED.stat().st_size
        process.send_signal(stop)
        assert "the same command resumes" in process.communicate()[1]
    assert process.returncode == 130
    assert SAVED.stat().st_size > empty
    assert finish() == LOSING_POSITIONS


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGHUP])
def test_an_ignored_signal_stays_ignored(stop):
    with subprocess.Popen(
        SOLVE, stdout=subprocess.PIPE, preexec_fn=lambda: signal.signal(stop, signal.SIG_IGN)
    ) as process:
        wait_for(SAVED.exists, process)
        process.send_signal(stop)
        assert json.loads(process.communicate()[0])["losing_positions"] == LOSING_POSITIONS


def test_a_second_interrupt_ends_a_run_that_cannot_save():
    # It waits for standard input, where it does not look at the first.
    command = ["zeck", "solve", "-", "--checkpoint", "saved"]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as process:
        process.stdin.write(b"\n" * 200_000)  # more than a pipe holds, so it is reading
        process.stdin.flush()
        wait_for(lambda: process.send_signal(signal.SIGINT), process)
    assert process.returncode == 130


def test_ctrl_c_at_a_terminal_stops_a_shell_loop():
    shell, terminal = pty.fork()
    if shell == 0:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        os.execlp("bash", "bash", "-c", "for n in 1 2; do zeck play 9; touch went-on; done")
    seen = b""
    while b"A> " not in seen:
        seen += os.read(terminal, 1000)
    os.write(terminal, b"\x03quit\n")
    assert os.waitstatus_to_exitcode(os.waitpid(shell, 0)[1]) == -signal.SIGINT
    assert not Path("went-on").exists()


LONG_RUNS = [
    "prove --game tribonacci --game recurrence:2,1 --time 1h",
    "nim cutoffs --to 1000",
    "nim solve 1..1e8",
    "solve 5 1100",
    "lengths 5 600",
]


@pytest.mark.parametrize("style", ["text", "json", "latex"])
@pytest.mark.parametrize("job", LONG_RUNS)
def test_finished_rows_are_out_at_once_and_whole(job, style):
    command = ["zeck", *job.split(), "--format", style, "--memory", "100G"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        printed = process.stdout.readline()
        process.terminate()
        printed += process.stdout.read()
    assert process.returncode == 130
    assert printed.endswith("\\end{tabular}\n" if style == "latex" else "\n")
    assert style != "json" or all(json.loads(line) for line in printed.splitlines())


@pytest.mark.parametrize("target", ["/dev/stdout >> log", "/dev/fd/3 3>> log", "log >> log"])
def test_output_to_an_open_file_adds_to_it(target):
    Path("log").write_text("earlier\n")
    subprocess.run(f"zeck prove -o {target}", shell=True, check=True)
    assert Path("log").read_text().startswith('earlier\n{\n  "format": "zeck-certificate"')


def test_output_spares_the_file_on_standard_input():
    Path("mine").write_text("1+1->2\n")
    run = subprocess.run("zeck prove --rules - -o mine < mine", shell=True, check=False)
    assert run.returncode == 2
    assert Path("mine").read_text() == "1+1->2\n"


def test_a_full_disk_keeps_the_last_good_checkpoint():
    with start(threads=1) as process:
        wait_for(holds_work, process)
        process.kill()
    good = SAVED.read_bytes()
    full = subprocess.run(
        [*SOLVE, "--checkpoint-every", "0.001s"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert full.returncode == 4
    assert "cannot write 'saved'" in full.stderr
    assert SAVED.read_bytes() == good
    assert not BEING_SAVED.exists()
    assert finish() == LOSING_POSITIONS


@pytest.mark.parametrize("command", ["solve 1..200", "positions 200"])
def test_a_closed_pipe_ends_the_program_quietly(command):
    run = subprocess.run(f"zeck {command} | head -1", shell=True, capture_output=True, check=True)
    assert run.stdout.count(b"\n") == 1
    assert run.stderr == b""


def peak_bytes(arguments, code=0, given=""):
    run = subprocess.run(
        ["time", "--format=%M", "zeck", *arguments.split()],
        input=given,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        check=False,
    )
    assert run.returncode == code, run.stderr
    return int(run.stderr.split()[-1]) * 1024


def test_peak_memory_is_close_to_the_estimate():
    estimate = subprocess.check_output(["zeck", "solve", "650", "--estimate", "--format", "json"])
    assert peak_bytes("solve 650") == pytest.approx(json.loads(estimate)["memory_bytes"], rel=0.2)


@pytest.mark.parametrize(
    ("job", "code"),
    [
        ("solve 1..400", 0),
        ("solve 500 --threads 64", 0),
        ("solve --position 1^2,8^40 --stats", 3),
        ("refute 400 --strategy perfect", 3),
        ("lengths 400 --strategy B=perfect", 3),
    ],
)
def test_peak_memory_keeps_to_the_budget(job, code):
    assert peak_bytes(f"{job} --memory 60M", code) <= 60e6


def test_sizing_a_sweep_keeps_to_the_budget():
    assert peak_bytes("solve 1e7 --rules - --memory 150M", 3, "1+1->2") <= 150e6


@pytest.mark.parametrize(
    ("job", "lines", "code"),
    [
        ("nim solve", 250_000, 0),
        ("numeral", 250_000, 0),
        ("solve", 50_000, 0),
        ("nim census", 500_000, 3),
        ("nim solve", 9_000_000, 3),
    ],
)
def test_long_input_keeps_to_the_budget(job, lines, code):
    assert peak_bytes(f"{job} - --memory 15M", code, "3\n" * lines) <= 15e6


def test_too_little_address_space_is_a_refusal():
    script = "ulimit -v 400000; zeck lengths 120 --exact --threads 32"
    assert subprocess.run(["bash", "-c", script], check=False).returncode == 3


@pytest.fixture
def _no_flock(monkeypatch):
    source = "#include <errno.h>\nint flock(int file, int how) { errno = ENOSYS; return -1; }"
    monkeypatch.setenv("LD_PRELOAD", shim(source))


@pytest.mark.usefixtures("_no_flock")
def test_without_flock_a_second_run_is_refused_and_a_killed_one_resumes():
    with start(threads=1) as first:
        wait_for(holds_work, first)
        first.send_signal(signal.SIGSTOP)
        second = subprocess.run(SOLVE, capture_output=True, text=True, check=False)
        first.kill()
    assert (second.returncode, "another process" in second.stderr) == (4, True)
    assert finish() == LOSING_POSITIONS
    assert [path.name for path in Path().glob("saved*")] == ["saved"]


@pytest.mark.usefixtures("_no_flock")
def test_without_flock_the_lock_of_another_machine_holds():
    lock = Path("saved.zeck-lock")
    lock.write_text("999999999 another-machine\n")
    run = subprocess.run(SOLVE, capture_output=True, text=True, check=False)
    assert (run.returncode, lock.name in run.stderr, lock.exists()) == (4, True, True)
