"""Rules travel with a puzzle through every form, and are never dropped."""

import json
import pickle

import nonet
import numpy as np
import pytest
from conftest import values

CELLS = "123434.........."
X = CELLS + " rules=rising-diagonal+falling-diagonal"
X_SOLUTION = "1234341243212143"
CAGE = "12.............. rules=cage:5:r1c1r1c2"


def test_a_puzzle_keeps_its_rules():
    puzzle = nonet.Puzzle(CELLS, variant="x")
    after = puzzle.apply(nonet.hint(puzzle)[0])
    assert str(puzzle) == X and puzzle == nonet.Puzzle(X) != nonet.Puzzle(CELLS)
    for copy in (pickle.loads(pickle.dumps(puzzle)), after.givens, nonet.Puzzle(puzzle, box="2x2")):
        assert copy == puzzle
    assert eval(repr(after), {"Puzzle": nonet.Puzzle}) == after
    assert nonet.Puzzle(CELLS, givens=X).rules == nonet.minimize(puzzle).rules == puzzle.rules
    assert [str(read) for read in nonet.parse(f"{CELLS}\n{CELLS}", variant="x")] == [X, X]


def test_a_batch_honours_the_rules_of_each_puzzle():
    lines = [X, CELLS, CAGE, X] * 200
    assert nonet.check(lines, threads=2).tolist() == ["unique", "multiple", "clash", "unique"] * 200
    assert nonet.solve(lines[:4]).lines() == [X_SOLUTION, None, None, X_SOLUTION]
    assert nonet.count(lines[:3]).counts.tolist() == [1, nonet.count(CELLS), 0]
    assert nonet.rate(lines[:3]).status.tolist() == ["unique", "multiple", "clash"]
    assert nonet.paths(lines[:3]).solved.tolist() == [True, False, False]
    minimal = nonet.minimize(lines[:4]).puzzles
    assert minimal.lines()[3] == str(minimal[3]) == str(minimal[::3][1]) == nonet.minimize(X)
    assert pickle.loads(pickle.dumps(minimal)) == minimal != nonet.Puzzles(minimal.array)


def test_an_array_takes_a_variant():
    array = np.array([values(CELLS)] * 3, np.uint8)
    assert nonet.solve(array, variant="x").lines() == [X_SOLUTION] * 3
    assert nonet.check([CELLS, CAGE], variant="x").tolist() == ["unique", "clash"]


def test_a_solution_is_bare_and_a_clash_names_its_rule():
    assert len(nonet.solve("12345" + "." * 20 + " rules=no-boxes", any=True)) == 25
    with pytest.raises(nonet.NoSolution, match="r1c1 and r1c2 break the cage of 5"):
        nonet.solve(CAGE)


@pytest.mark.parametrize("function", [nonet.canon, nonet.fingerprint])
@pytest.mark.parametrize("source", [X, [CELLS, X]])
def test_equivalence_refuses_variants(function, source):
    with pytest.raises(nonet.Error, match="classic rules only"):
        function(source)


def test_a_list_is_minimized_by_its_givens_as_one_puzzle_is():
    played = nonet.Puzzle("13.4..1.2..3.3..", givens="1..4..1.2..3.3..")
    assert nonet.minimize([played]).puzzles[0] == nonet.minimize(played)
    assert nonet.canon([played])[0] == nonet.canon(played)


def test_generated_variants_keep_their_rules():
    made = nonet.generate(3, variant="jigsaw", size=5, level="easy", seed=1)
    assert all(" rules=jigsaw:" in line for line in made.lines())
    assert [str(puzzle) for puzzle in made[1:]] == made.lines()[1:]
    assert nonet.solve(made[0]) == made[0].solution


def test_drawings_are_named_if_they_may_be_why_there_are_several_solutions():
    drawn = json.dumps({"size": 4, "grid": [[{}] * 4] * 4, "line": [{"lines": [["R1C1", "R2C2"]]}]})
    warning = "several solutions; .*its drawings may stand for rules"
    for call in (nonet.check, nonet.count, lambda text: nonet.check([text, text])):
        with pytest.warns(nonet.ReadWarning, match=warning):
            call(drawn)
    with pytest.warns(nonet.ReadWarning, match=f"<text>:2: the puzzle has {warning}"):
        [puzzle] = nonet.parse("\n" + drawn)
    with pytest.raises(nonet.MultipleSolutions, match="its drawings may stand for rules"):
        nonet.solve(puzzle)


@pytest.mark.filterwarnings("error")
def test_drawings_give_no_warning_if_the_puzzle_has_one_solution():
    cells = [{"value": int(digit), "given": True} if digit != "." else {} for digit in "1..4.41.2..3.3.."]
    grid = [cells[start : start + 4] for start in range(0, 16, 4)]
    drawn = json.dumps({"size": 4, "grid": grid, "line": [{"lines": [["R1C1", "R2C2"]]}]})
    assert nonet.check(drawn) == nonet.check(nonet.parse(drawn)[0]) == "unique"


def test_a_neighbour_has_the_rules_of_its_puzzle():
    puzzles = nonet.generate(2, variant="thermo", box="2x2", level="easy", seed=1)
    near = nonet.vary(puzzles)
    assert set(near.inputs) == {0, 1}
    assert list(near.puzzles.rules) == list(puzzles.rules[near.inputs])
    assert set(nonet.check(near.puzzles)) == {"unique"}
