"""Python answers as the command line does."""

import pickle

import nonet
import pytest
from conftest import BLANK, CLASH, HARDEST, PUZZLE, SOLUTION, UNSOLVABLE


@pytest.fixture(scope="module")
def lines():
    return nonet.generate(12, level="diabolical", seed=3).lines()


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"level": "hard", "start": 7},
        {"level": "any", "symmetry": "dihedral"},
        {"rating": "3.0-4.5", "clues": "24-28"},
        {"technique": "naked-pair"},
        {"box": "3x2", "level": "easy"},
        {"pattern": PUZZLE, "level": "easy"},
        {"pattern": "x..x.xx..xx.x..x"},
    ],
    ids=str,
)
def test_a_seed_gives_the_same_puzzles(cli, options):
    flags = [word for name, value in options.items() for word in (f"--{name}", value)]
    theirs = cli("generate", "-n", 5, "--seed", 9, *flags)
    for puzzle, row in zip(nonet.generate(5, seed=9, **options), theirs, strict=True):
        assert (puzzle, puzzle.solution) == tuple(
            nonet.Puzzle(row[name], box=row["box"]) for name in ("puzzle", "solution")
        )
        for name in ("er", "level", "clues", "seed", "index", "box"):
            assert getattr(puzzle, name) == row[name]


def test_generating_takes_pairs_and_reports_its_seed():
    made = nonet.generate(3, rating=(3.0, 4.5), clues=(None, 28))
    assert made == nonet.generate(3, rating="3.0-4.5", clues="-28", seed=made.seed)
    assert len(nonet.generate(0)) == 0


@pytest.mark.parametrize(
    "options",
    [{"level": "silly"}, {"clues": 10}, {"seed": -1}, {"box": "5x5"}, {"threads": 0}, {"timeout": 0}],
)
def test_impossible_requests_are_refused(options):
    with pytest.raises(nonet.Error):
        nonet.generate(**options)


def test_ratings(cli, lines):
    batch = nonet.rate(lines)
    for index, (line, row) in enumerate(zip(lines, cli("rate", lines=lines), strict=True)):
        rating = nonet.rate(line)
        assert rating._asdict() == {name: row[name] for name in rating._fields} | {
            "techniques": tuple(row["techniques"])
        }
        used = [kind.id for kind, on in zip(nonet.techniques(), batch.techniques[index], strict=True) if on]
        assert (batch.er[index], batch.ep[index], batch.ed[index], batch.level[index]) == rating[:4]
        assert used == row["techniques"]
    assert nonet.rate(HARDEST, ceiling=5).lower_bound


def test_the_work_limit_ends_a_rating_where_the_command_line_does(cli):
    (row,) = cli("rate", "--work-limit", 1, HARDEST)
    one, batch = nonet.rate(HARDEST, work_limit=1), nonet.rate([HARDEST], work_limit=1)
    assert (one.er, one.lower_bound) == (batch.er[0], batch.lower_bound[0]) == (row["er"], True)
    with pytest.raises(nonet.Timeout, match="work_limit"):
        nonet.explain(HARDEST, order="rating", work_limit=1)


@pytest.mark.parametrize(
    ("function", "options", "arguments"),
    [
        (nonet.explain, {}, ["explain"]),
        (nonet.explain, {"order": "rating"}, ["explain", "--order", "rating"]),
        (nonet.explain, {"only": "singles"}, ["explain", "--only", "singles"]),
        (nonet.hint, {"without": ["hidden-single"]}, ["hint", "--without", "hidden-single"]),
        (nonet.all_steps, {"only": "subsets"}, ["hint", "--all", "--only", "subsets"]),
    ],
)
def test_steps(cli, lines, function, options, arguments):
    for line, row in zip(lines[:4], cli(*arguments, lines=lines[:4]), strict=True):
        found = function(line, **options)
        assert ([step.data for step in found], found.stuck) == (row["steps"], row["stuck"])


def test_applying_each_step_leads_to_the_solution(lines):
    position = nonet.Puzzle(lines[0])
    solution = nonet.solve(position).tolist()
    for step in nonet.explain(position):
        assert step.before == position and step._repr_svg_().startswith("<svg")
        assert all(solution[move.row][move.column] == move.digit for move in step.place)
        assert all(position.candidates()[move.row, move.column, move.digit - 1] for move in step.eliminate)
        position = position.apply(step)
    assert (position.tolist(), str(position.givens)) == (solution, lines[0])


def test_answers_that_are_made_late_pickle_compare_and_never_change(lines):
    for find, line in ((nonet.explain, lines[0]), (nonet.diagnose, CLASH)):
        copy = pickle.loads(pickle.dumps(find(line)))
        assert copy == find(line) != find(PUZZLE) and str(copy) == str(find(line))
        with pytest.raises(AttributeError):
            copy.text = ""
    for step in nonet.explain(lines[0]):
        copy = pickle.loads(pickle.dumps(step))
        assert (copy.data, copy._repr_svg_(), hash(copy)) == (step.data, step._repr_svg_(), hash(step))
    with pytest.raises(nonet.Error, match="another shape"):
        nonet.Puzzle("." * 16).apply(step)


def test_a_wrong_entry_is_pointed_out():
    hint = nonet.hint(nonet.Puzzle(UNSOLVABLE, givens=PUZZLE))
    assert (list(hint.mistakes), hint.steps) == ([("r1c3", 1)], ())
    with pytest.raises(nonet.Error, match="r1c1"):
        nonet.Puzzle(BLANK, givens=PUZZLE)


def test_analysis(cli, lines):
    assert nonet.canon(lines).lines() == [row["puzzle"] for row in cli("canon", lines=lines)]
    assert nonet.canon(PUZZLE) == nonet.canon(PUZZLE[::-1])
    assert nonet.minimize(PUZZLE) == cli("minimize", PUZZLE)[0]["puzzle"]
    batch = nonet.minimize([PUZZLE, CLASH])
    assert (batch.puzzles.lines(), list(batch.status)) == (
        [nonet.minimize(PUZZLE), BLANK],
        ["unique", "clash"],
    )
    high, low = nonet.fingerprint([PUZZLE[::-1]])[0].tolist()
    assert nonet.fingerprint(PUZZLE) == high << 64 | low != nonet.fingerprint(SOLUTION)
    for line in (CLASH, UNSOLVABLE, "." * 20 + PUZZLE[20:]):
        found, (row,) = nonet.diagnose(line), cli("diagnose", line)
        assert (found.status, str(found).splitlines()) == (row["status"], row["text"])
        assert [move._asdict() for move in found.remove + found.add] == row["remove"] + row["add"]


def test_counting_and_listing(cli):
    assert (nonet.count("." * 16), nonet.count("." * 16).exact) == (288, True)
    assert (repr(nonet.count(BLANK, limit=5)), nonet.count(CLASH)) == ("5+", 0)
    assert nonet.solutions("." * 16).lines() == [row["solution"] for row in cli("solve", "--all", "." * 16)]
    assert nonet.solve(BLANK, any=True) == cli("solve", "--any", BLANK)[0]["solution"]
    assert [list(pair) for pair in nonet.clashes(CLASH)] == cli("check", CLASH)[0]["clashes"]
