"""Runs the manual's Python examples."""

import doctest
from pathlib import Path

import pytest
from manual import PAGES, ROOT, blocks, examples, shell


@pytest.mark.parametrize(
    "page",
    [page for page in [*PAGES, ROOT / "CHANGELOG.md"] if blocks("pycon", [page])],
    ids=lambda page: page.name,
)
def test_examples_print_what_they_show(
    page: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.chdir(tmp_path)
    for command, _ in examples("console", [page]):
        if command.startswith("cat > "):  # a file that the reader has typed
            shell(command)
    text = "\n".join(blocks("pycon", [page]))
    session = doctest.DocTestParser().get_doctest(text, {}, page.name, None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
    assert attempted > 0
    assert failed == 0
