"""Precompiles each target's shared header with Clang, so that clang-tidy need not parse it for every file.

usage: precompile_for_tidy.py BUILD_FOLDER CLANG_FLAG...
Clang finds the result by its name, beside the one that the build's compiler made.
"""

import json
import shlex
import subprocess
import sys
from pathlib import Path


def main() -> None:
    folder, *flags = sys.argv[1:]
    for entry in json.loads(Path(folder, "compile_commands.json").read_text()):
        if not entry["output"].endswith(".gch"):
            continue
        command = ["clang", "--driver-mode=g++", *shlex.split(entry["command"])[1:], *flags]
        output = Path(entry["directory"], entry["output"]).with_suffix(".pch")
        # Clang would read the last run's result in place of the header.
        output.unlink(missing_ok=True)
        subprocess.run(
            [*command, "-fpch-instantiate-templates", "-o", output], cwd=entry["directory"], check=True
        )


if __name__ == "__main__":
    main()
