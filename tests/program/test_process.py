"""What only a real process shows: signals, pipes, a full disk and peak memory."""

import json
import random
import resource
import signal
import subprocess
import time
from pathlib import Path

import pytest

SOLVE = ["zeck", "solve", "500", "--stats", "--format", "json", "--checkpoint", "saved"]
LOSING_POSITIONS = 811_923_532
SAVED = Path("saved")
BEING_SAVED = Path("saved.zeck-partial")
# A checkpoint above this size holds work under way.
EMPTY_CHECKPOINT_BYTES = 5000


def start(threads, every="0.01s"):
    command = [*SOLVE, "--threads", str(threads), "--checkpoint-every", every]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def wait_for(condition, process):
    while not condition() and process.poll() is None:
        time.sleep(0.0002)


def holds_work():
    return SAVED.exists() and SAVED.stat().st_size > EMPTY_CHECKPOINT_BYTES


def finish():
    return json.loads(subprocess.check_output(SOLVE))["losing_positions"]


def test_a_run_killed_at_random_points_resumes_to_the_same_count():
    dice = random.Random(1)
    cut_saves = 0
    for kill in range(16):
        BEING_SAVED.unlink(missing_ok=True)
        with start(threads=dice.randint(1, 4)) as process:
            time.sleep(dice.uniform(0.01, 0.06))
            if kill % 2:
                wait_for(BEING_SAVED.exists, process)
            process.kill()
        assert process.returncode in (0, -signal.SIGKILL)
        cut_saves += BEING_SAVED.exists()
    assert cut_saves > 0
    assert finish() == LOSING_POSITIONS


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_saves_the_work(stop):
    with start(threads=1, every="1h") as process:
        wait_for(SAVED.exists, process)
        time.sleep(0.05)
        process.send_signal(stop)
        assert "the same command resumes" in process.communicate()[1]
    assert process.returncode == 130
    assert holds_work()
    assert finish() == LOSING_POSITIONS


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


def peak_bytes(arguments):
    command = ["time", "--format=%M", "zeck", *arguments.split()]
    return int(subprocess.run(command, capture_output=True, check=False).stderr.split()[-1]) * 1024


def test_peak_memory_is_close_to_the_estimate():
    estimate = subprocess.check_output(["zeck", "solve", "650", "--estimate", "--format", "json"])
    assert peak_bytes("solve 650") == pytest.approx(json.loads(estimate)["memory_bytes"], rel=0.2)


@pytest.mark.parametrize("job", ["1..400", "500 --threads 64", "--position 1^2,8^40 --stats"])
def test_peak_memory_keeps_to_the_budget(job):
    assert peak_bytes(f"solve {job} --memory 60M") <= 60e6
