"""Checks `nonet hint --all` against HoDoKu's regression library, and lists the cases that it misses.

A case is a line `:CODE:DIGITS:GRID:STRUCK:ELIMINATIONS:PLACEMENTS:`. It is met if one step of a technique
with that code does all that the case lists, and exactly if the step does no more. A code that ends in `-x`
must give no step.
"""

import argparse
import json
import random
import re
import subprocess
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

SIZE = 9
TARGET = 0.98


@dataclass(frozen=True)
class Case:
    line: int
    code: str
    # Each is ".", a given such as "5", or an entry such as "+5".
    cells: list[str]
    # A candidate is its digit, row and column: "436".
    struck: list[str]
    eliminations: list[str]
    placements: list[str]

    def text(self) -> str:
        return f":{self.code}::{''.join(self.cells)}:{' '.join(self.struck)}:::"

    def disguised(self, chance: random.Random) -> "Case":
        """Transposed, and with its digits relabelled."""
        labels = str.maketrans("123456789", "".join(chance.sample("123456789", SIZE)))

        def moved(candidates: list[str]) -> list[str]:
            return [one[0].translate(labels) + one[2] + one[1] for one in candidates]

        return replace(
            self,
            cells=[self.cells[at % SIZE * SIZE + at // SIZE].translate(labels) for at in range(SIZE * SIZE)],
            struck=moved(self.struck),
            eliminations=moved(self.eliminations),
            placements=moved(self.placements),
        )

    def grade(self, steps: list[dict[str, Any]]) -> str:
        if self.code.endswith("-x"):
            return "missed" if steps else "exact"
        wanted = set(self.placements or self.eliminations)
        field = "place" if self.placements else "eliminate"
        found = [{f"{one['digit']}{one['cell'][1]}{one['cell'][3]}" for one in step[field]} for step in steps]
        if wanted in found:
            return "exact"
        return "with more" if any(wanted <= effect for effect in found) else "missed"


def read_cases(file: Path) -> list[Case]:
    cases = []
    for number, line in enumerate(file.read_text(encoding="latin-1").splitlines(), 1):
        if line.startswith(":"):
            _, code, _, grid, *lists = line.split(":")
            struck, eliminations, placements = (field.split() for field in lists[:3])
            cases.append(Case(number, code, re.findall(r"\+?.", grid), struck, eliminations, placements))
    return cases


def ask(program: Path, *arguments: str, lines: str = "") -> list[dict[str, Any]]:
    done = subprocess.run([program, *arguments, "--json"], input=lines, stdout=subprocess.PIPE, text=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def check(program: Path, title: str, cases: list[Case]) -> bool:
    techniques = ask(program, "techniques")
    by_code = defaultdict(list)
    for case in cases:
        by_code[case.code.split("-")[0]].append(case)
    grades: Counter[str] = Counter()
    for code, group in by_code.items():
        ids = ",".join(technique["id"] for technique in techniques if code in technique["hodoku"])
        if not ids:
            raise SystemExit(f"no technique has the code {code}")
        answers = ask(program, "hint", "--all", "--only", ids, lines="\n".join(map(Case.text, group)))
        for case, answer in zip(group, answers, strict=True):
            grade = case.grade(answer["steps"])
            grades[grade] += 1
            if grade != "exact":
                print(f"  line {case.line}, {case.code}: {grade}")
    met = len(cases) - grades["missed"]
    print(f"{title}: {met} of {len(cases)} met ({met / len(cases):.1%}), {grades['exact']} exactly")
    return met >= TARGET * len(cases)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the library, such as reglib-1.3.txt")
    parser.add_argument("--nonet", type=Path, default=Path(__file__).parents[1] / "build" / "bin" / "nonet")
    parser.add_argument("--seed", type=int, default=1, help="of the relabelling")
    arguments = parser.parse_args()
    cases = read_cases(arguments.file)
    if not cases:
        parser.error(f"{arguments.file} holds no case")
    chance = random.Random(arguments.seed)
    plain = check(arguments.nonet, "As written", cases)
    disguised = check(
        arguments.nonet, "Relabelled and transposed", [case.disguised(chance) for case in cases]
    )
    raise SystemExit(0 if plain and disguised else 1)


if __name__ == "__main__":
    main()
