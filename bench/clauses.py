"""Classic puzzles for a SAT solver."""

import itertools
import math

SYMBOLS = "123456789ABCDEFG"
PENCIL_MARKS = 729
BOX_ROWS = {9: 3, 12: 3, 16: 4}


def houses_of(size: int) -> list[list[int]]:
    rows, columns = BOX_ROWS[size], size // BOX_ROWS[size]
    houses: list[list[int]] = [[] for _ in range(3 * size)]
    for row, column in itertools.product(range(size), repeat=2):
        for house in (row, size + column, 2 * size + row // rows * rows + column // columns):
            houses[house].append(row * size + column)
    return houses


def variables_of(line: str) -> list[int]:
    size = math.isqrt(len(line))
    return [cell * size + SYMBOLS.index(clue) + 1 for cell, clue in enumerate(line) if clue != "."]


def plain_encoding(puzzle: str, ruled_out: str = "") -> str:
    """In DIMACS form, of a line of cells or of a 9x9's pencil marks, less one solution if that is given."""
    has_marks = len(puzzle) == PENCIL_MARKS
    size = 9 if has_marks else math.isqrt(len(puzzle))
    groups = [[cell * size + digit + 1 for digit in range(size)] for cell in range(size * size)]
    groups += [
        [cell * size + digit + 1 for cell in house] for house in houses_of(size) for digit in range(size)
    ]
    clauses = [" ".join(map(str, group)) for group in groups]
    clauses += [f"-{a} -{b}" for group in groups for a, b in itertools.combinations(group, 2)]
    if has_marks:
        clauses += [f"-{at + 1}" for at, mark in enumerate(puzzle) if mark == "."]
    else:
        clauses += map(str, variables_of(puzzle))
    if ruled_out:
        clauses.append(" ".join(f"-{variable}" for variable in variables_of(ruled_out)))
    return f"p cnf {size**3} {len(clauses)}\n" + " 0\n".join(clauses) + " 0\n"
