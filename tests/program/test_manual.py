"""Runs the examples of the README and the manual, and follows their links."""

import functools
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from manual import BLOCK, KINDS, PAGES, ROOT, blocks, examples, expect, prose, shell

INDEX = ROOT / "docs/README.md"
# Those of cmake, mpirun and pip.
OTHER_PROGRAMS_OPTIONS = {
    *("--prefix", "--component"),
    *("--bind-to", "--hostfile", "--map-by"),
    "--no-build-isolation",
}
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


@each_page
def test_examples_print_what_they_show(page):
    for command, shown in examples("console", [page]):
        expect(command, shown, shell(command))


@each_page
def test_every_block_is_of_a_kind_that_is_tested(page):
    assert {kind for kind, _ in BLOCK.findall(page.read_text())} <= KINDS.keys()
    assert not re.search(r"```|~~~|\n\n(    |\t)", prose(page)), "a block that no test would see"
    for block in blocks("text", [page]):
        assert not re.search(r"^\s*(\$ |>>> |\./|zeck )", block, re.M), block


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_block_has_its_test(kind):
    assert f'("{kind}"' in (ROOT / KINDS[kind]).read_text()


def test_the_library_examples_are_what_the_install_test_builds():
    consumer = ROOT / "tests/install/consumer"
    assert blocks("cpp") == [(consumer / "main.cpp").read_text()]
    assert blocks("cmake") == [(consumer / "CMakeLists.txt").read_text()]


def test_the_scripts_take_the_commands_shown(monkeypatch):
    """./run runs on a finished build, with stand-ins for what installs and compiles."""
    for folder in ("scripts", "web", "bin", "build/release"):
        Path(folder).mkdir(parents=True)
    shutil.copy(ROOT / "run", "run")
    Path("scripts/packages.sh").write_text("JOBS=1; need() { :; }")
    Path("build/release/zeck").symlink_to(shutil.which("zeck"))
    for tool in ("bin/cmake", "web/build"):
        Path(tool).symlink_to(shutil.which("true"))
    monkeypatch.setenv("PATH", str(Path("bin").resolve()), prepend=":")

    stages = re.findall(r"^stage_(\w+)\(\)", (ROOT / "test").read_text(), re.M)
    for line in "".join(blocks("sh")).splitlines():
        script, *arguments = line.partition("#")[0].split()
        if script == "./test":  # which is what runs this
            assert set(arguments) <= set(stages), line
        else:
            assert script == "./run", line
            subprocess.run(line, shell=True, check=True)


@functools.cache
def help_of(*command):
    return subprocess.check_output(["zeck", *command, "--help"], text=True)


def commands(*parent):
    listed = help_of(*parent).partition("Subcommands:")[2]
    for name in re.findall(r"^  (\w+)", listed.partition("\n\n")[0], re.M):
        yield (*parent, name)
        yield from commands(*parent, name)


def options(text):
    return set(re.findall(r"(?<![\w=-])--[a-z][a-z-]*", text))


@each_page
def test_commands_in_the_text_have_real_options(page):
    """These are the methods of long measurements, or parts of commands, so none is run."""
    helps = {command: options(help_of(*command)) for command in [(), *commands()]}
    for code in re.findall(r"`([^`]+)`", prose(page)):
        words = code.removeprefix("zeck ").split()
        named = [name for name in (tuple(words[:2]), tuple(words[:1])) if name in helps]
        if named:
            assert options(code) <= helps[named[0]], code
        elif code.startswith(("--", "zeck ")):
            assert re.match(r"-|[A-Z]+$", words[0]), code
            assert options(code) <= OTHER_PROGRAMS_OPTIONS.union(*helps.values()), code


def anchors(page):
    """The names that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!\w+://)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_the_index_lists_every_page():
    assert "(docs/README.md)" in PAGES[0].read_text()
    index = INDEX.read_text()
    assert [page for page in PAGES[1:] if f"({page.name})" not in index] == [INDEX]


@pytest.mark.parametrize("path", sorted(ROOT.glob("data/*-*.txt")), ids=lambda p: p.name)
def test_a_b_file_is_whole_and_begins_as_the_plain_solver_says(path):
    _, command, *lines = path.read_text().splitlines()
    top, options = re.fullmatch(r"# zeck solve 1\.\.(\d+) (.*)", command).groups()
    assert [line.split()[0] for line in lines] == [str(n) for n in range(1, int(top) + 1)]

    last = 16 if "ordered" in options or "bergman" in options else 60
    plain = ["zeck", "solve", f"1..{last}", "--solver", "plain", *options.split()]
    assert subprocess.check_output(plain, text=True).splitlines() == lines[:last]


def test_the_claims_page_agrees_with_the_full_report():
    verdicts = dict(re.findall(r"^(\S+): ([A-Z]+)$", (ROOT / "data/claims.txt").read_text(), re.M))
    page = (ROOT / "docs/claims.md").read_text()
    sections = dict(re.findall(r"^## (.*?)\n(.*?)(?=^## |\Z)", page, re.M | re.S))

    summary = re.findall(r"^\| `(\S+)` \| [^|]* \| (.*) \|$", sections["Summary"], re.M)
    counts = {source: [int(count) for count in row.split("|")] for source, row in summary}
    assert sum(map(sum, counts.values())) == len(verdicts)

    for column, heading in enumerate(["Proved", "Checked", "False", "Open"]):
        ids = {name for name, verdict in verdicts.items() if verdict == heading.upper()}
        for source, row in counts.items():
            assert row[column] == sum(name.startswith(f"{source}-") for name in ids), source
        listed = set(re.findall(r"`(\S+)`", sections[heading])) & verdicts.keys()
        assert listed <= ids if heading == "Checked" else listed == ids
