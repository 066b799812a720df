import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def _program_on_path(monkeypatch, tmp_path):
    """Each test runs in an empty folder, and finds `zeck` as a user would."""
    build = Path(os.environ.get("ZECK_BUILD", ROOT / "build/test")).resolve()
    assert (build / "zeck").exists(), f"no program in {build}; set ZECK_BUILD"
    monkeypatch.setenv("PATH", f"{build}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.chdir(tmp_path)
