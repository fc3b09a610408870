import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import cluemill


@pytest.fixture(scope="session")
def build():
    return Path(os.environ["BUILD"])


@pytest.fixture(scope="session")
def source():
    return Path(__file__).resolve().parents[3]


@pytest.fixture(scope="session")
def sudoku():
    return cluemill.load("sudoku")


@pytest.fixture(scope="session")
def made(sudoku):
    return next(sudoku.generate("hard", seed=1))


@pytest.fixture(scope="session")
def program(build):
    """The command line's records, without their places in a file."""

    def run(arguments, text=""):
        command = [build / "bin/cluemill", *arguments.split(), "--format", "jsonl"]
        lines = subprocess.run(command, input=text, capture_output=True, text=True).stdout.splitlines()
        return [
            {key: value for key, value in json.loads(line).items() if key not in ("file", "line")}
            for line in lines
        ]

    return run


@pytest.fixture(scope="session")
def python():
    """The output of code in a new interpreter, which must end well."""

    def run(code, *arguments):
        command = [sys.executable, "-B", "-c", textwrap.dedent(code), *arguments]
        result = subprocess.run(command, capture_output=True, text=True, timeout=120)
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    return run
