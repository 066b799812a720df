"""Runs the examples of the README and the manual, and follows their links."""

import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def examples(page):
    """Each command of the page's console blocks, with the output shown for it."""
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
        for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
            lines = example.splitlines(keepends=True)
            end = 1
            while lines[end - 1].endswith("\\\n"):
                end += 1
            if here_document := re.search(r"<<\s*'?(\w+)'?", lines[0]):
                end = lines.index(f"{here_document[1]}\n") + 1
            yield "".join(lines[:end]), "".join(lines[end:])


def matches(shown, printed):
    """In what is shown, `...` stands for any text."""
    pattern = ".*?".join(re.escape(part) for part in shown.strip().split("..."))
    return re.fullmatch(pattern, printed.strip(), re.S) is not None


@each_page
def test_examples_print_what_they_show(page):
    for command, shown in examples(page):
        run = subprocess.run(
            ["bash", "-c", command],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        assert matches(shown, run.stdout), f"$ {command}shown:\n{shown}printed:\n{run.stdout}"


@each_page
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!\w+://)([^)#\s]+)[^)]*\)", page.read_text()):
        assert (page.parent / target).exists(), target


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
