import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

PROGRAM = os.environ.get("NONET", str(Path(__file__).parents[2] / "build" / "bin" / "nonet"))


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def lines(self):
        return self.out.splitlines()

    @property
    def objects(self):
        return [json.loads(line) for line in self.lines]


@pytest.fixture(scope="session")
def program():
    return PROGRAM


@pytest.fixture
def nonet(tmp_path):
    """Runs the program in the test's own folder: nonet("solve", "-", stdin="...", env={...})."""

    def run(*arguments, stdin="", env=None):
        done = subprocess.run(
            [PROGRAM, *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            cwd=tmp_path,
            env={**os.environ, **(env or {})},
            timeout=300,
        )
        result = Result(done.returncode, done.stdout.decode(), done.stderr.decode(errors="replace"))
        assert "Sanitizer" not in result.err and "runtime error" not in result.err, result.err
        return result

    return run
