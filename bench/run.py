"""Times nonet beside any peers given, and prints Markdown tables.

A suite is a file in suites/ with a function run(bench). Its docstring names the jobs that take peers.
"""

import argparse
import importlib
import os
import re
import secrets
import tempfile
from pathlib import Path

from harness import Bench, Peer


def parse_peer(text: str) -> Peer:
    match = re.fullmatch(r"([\w-]+):([^=]+)=(.+)", text)
    if match is None:
        raise argparse.ArgumentTypeError(f"'{text}' is not JOB:NAME=COMMAND")
    return Peer(*match.groups())


def main() -> None:
    files = sorted((Path(__file__).parent / "suites").glob("*.py"))
    suites = {file.stem: importlib.import_module(f"suites.{file.stem}") for file in files}
    parser = argparse.ArgumentParser(
        prog="./dev bench",
        description="Times nonet beside any peers given, and prints Markdown tables.",
        epilog="\n\n".join(f"{name}: {(suite.__doc__ or '').strip()}" for name, suite in suites.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"{', '.join(suites)} (default: all)")
    parser.add_argument(
        "--data",
        nargs="+",
        type=Path,
        default=[],
        metavar="FILE",
        help="puzzles, one a line (default: generated ones)",
    )
    parser.add_argument(
        "--peer",
        action="append",
        type=parse_peer,
        default=[],
        metavar="JOB:NAME=COMMAND",
        help="a command to time beside nonet, by its full path or on PATH; may be repeated",
    )
    parser.add_argument("--repeats", type=int, default=3, help="runs to take the best of (default: 3)")
    parser.add_argument(
        "--seed", type=int, default=secrets.randbelow(10**6), help="of generated input (default: a fresh one)"
    )
    arguments = parser.parse_args()
    for name in set(arguments.suites) - set(suites):
        parser.error(f"no suite is called '{name}'")
    with tempfile.TemporaryDirectory() as scratch:
        data = [file.resolve() for file in arguments.data]
        programs = Path(os.environ["NONET_PROGRAMS"])
        bench = Bench(programs, Path(scratch), arguments.repeats, arguments.seed, data, arguments.peer)
        print(f"{bench.run([bench.nonet, '--version'], capture=True).strip()}, --seed {bench.seed}")
        for name in arguments.suites or suites:
            suites[name].run(bench)


if __name__ == "__main__":
    main()
