"""Use the command as a person would: in a process of its own."""

import json
import os
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path
from shutil import which

import pytest
from edits import ROOT, save

COMMAND = [sys.executable, "-m", "blackjack_course"]


def environment(root=ROOT, **more):
    return {**os.environ, "PYTHONPATH": str(root), "PYTHONIOENCODING": "utf-8", **more}


def run(*arguments, command=COMMAND, cwd=None, root=ROOT, keys="", **variables):
    result = subprocess.run(
        [*command, *map(str, arguments)],
        cwd=cwd or root,
        env=environment(root, **variables),
        input=keys,
        capture_output=True,
        encoding="utf-8",
        timeout=600,
    )
    result.text = result.stdout + result.stderr
    assert "Traceback" not in result.text, result.text
    return result


def grade(work, *arguments, **options):
    """Grade a path, or a dict of files. The result has `.json`, `.score` and `.lost`."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "work")
        path.mkdir()
        path = save(work, path) if isinstance(work, dict) else work
        result = run("grade", path, "--json", Path(scratch, "results.json"), *arguments, **options)
        result.json = json.loads(Path(scratch, "results.json").read_text())
    result.score = result.json["score"]
    result.lost = [test for test in result.json["tests"] if test["status"] != "passed"]
    return result


def needs(*things):
    """Skip, saying why, without these Python packages or programs."""
    missing = [name for name in things if not find_spec(name) and not which(name)]
    return pytest.mark.skipif(bool(missing), reason=f"needs {', '.join(missing)}")


def convert(file, to, folder):
    """Open a file in LibreOffice, and save it in another format."""
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", to, "--outdir", folder]
    subprocess.run(
        [*command, *(file if isinstance(file, list) else [file])],
        check=True,
        capture_output=True,
        timeout=300,
    )
