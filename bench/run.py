#!/usr/bin/env python3
"""Measures zeck against its targets. Exits with 1 if one is missed or a result is wrong."""

import argparse
import importlib
import shutil
import sys
from pathlib import Path

from harness import ROOT, Bench


def main() -> int:
    suites = sorted(path.stem for path in (ROOT / "bench/suites").glob("[a-z]*.py"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", nargs="*", help=f"any of {', '.join(suites)} (default: all)")
    parser.add_argument("--program", type=Path, default=ROOT / "build/release/zeck")
    parser.add_argument("--large", action="store_true", help="add the runs that take minutes")
    options = parser.parse_args()
    if unknown := set(options.suite) - set(suites):
        parser.error(f"no such suite: {', '.join(sorted(unknown))}")
    if not options.program.exists():
        parser.error(f"{options.program} is not built; run ./run --version first")
    if shutil.which("time") is None:
        parser.error("GNU time is missing; Debian's package is `time`")

    bench = Bench(options.program.resolve(), options.large)
    for suite in options.suite or suites:
        print(f"== {suite}", flush=True)
        importlib.import_module(f"suites.{suite}").run(bench)
    return 1 if bench.failures else 0


if __name__ == "__main__":
    sys.exit(main())
