"""Reads the README and the manual, for the tests that run their examples."""

import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

# What may follow a block's opening fence, and the test that answers for such blocks.
KINDS = {
    "console": "tests/program/test_manual.py",
    "console lean": "tests/lean/test_lean.py",
    "console mpi": "tests/program/test_cluster.py",
    "sh": "tests/program/test_manual.py",  # only ./run and ./test
    "sh slurm": "tests/program/test_cluster.py",
    "pycon": "python/tests/test_examples.py",
    "lean": "tests/lean/test_lean.py",
    "cpp": "tests/program/test_manual.py",
    "cmake": "tests/program/test_manual.py",
    "text": "tests/program/test_manual.py",  # a diagram or a format, with no command
}
BLOCK = re.compile(r"^```([^\n]*)\n(.*?)^```$", re.M | re.S)


def blocks(kind, pages=PAGES):
    return [
        body for page in pages for found, body in BLOCK.findall(page.read_text()) if found == kind
    ]


def prose(page):
    return BLOCK.sub("", page.read_text())


def examples(kind, pages=PAGES):
    """Each command of the blocks of a kind, with the output shown for it."""
    for block in blocks(kind, pages):
        before, *commands = re.split(r"^\$ ", block, flags=re.M)
        assert not before, f"no command prints this:\n{before}"
        for example in commands:
            lines = example.splitlines(keepends=True)
            end = 1
            while lines[end - 1].endswith("\\\n"):
                end += 1
            if here_document := re.search(r"<<\s*'?(\w+)'?", lines[0]):
                end = lines.index(f"{here_document[1]}\n") + 1
            yield "".join(lines[:end]), "".join(lines[end:])


def shell(command):
    """What a terminal would show."""
    return subprocess.run(
        ["bash", "-c", command],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    ).stdout


def expect(command, shown, printed):
    """In what is shown, `...` stands for any text."""
    pattern = ".*?".join(re.escape(part) for part in shown.strip().split("..."))
    assert re.fullmatch(pattern, printed.strip(), re.S), (
        f"$ {command}shown:\n{shown}printed:\n{printed}"
    )
