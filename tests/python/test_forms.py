"""The forms that puzzles come in and go back in."""

import copy
import gzip
import io
import pickle
from xml.etree import ElementTree

import nonet
import numpy as np
import pandas as pd
import pytest
from conftest import BLANK, CLASH, PUZZLE, SOLUTION, UNSOLVABLE, rows, values

FORMS = {
    "line": lambda line: line,
    "leetcode": rows,
    "numbers": lambda line: rows(values(line)),
    "flat numbers": values,
    "flat characters": list,
    "row strings": lambda line: ["".join(row) for row in rows(line)],
    "puzzle": nonet.Puzzle,
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_the_answer_has_the_form_of_the_question(form):
    question = form(PUZZLE)
    before = copy.deepcopy(question)
    assert nonet.solve(question) == form(SOLUTION)
    assert question == before


@pytest.mark.parametrize("dtype", ["uint8", "int64", ">i4", "float32"])
@pytest.mark.parametrize("shape", [(81,), (9, 9)])
def test_an_array_keeps_its_shape_and_type(dtype, shape):
    solution = nonet.solve(np.array(values(PUZZLE), dtype).reshape(shape))
    assert (solution.dtype, solution.shape, solution.ravel().tolist()) == (dtype, shape, values(SOLUTION))


@pytest.mark.parametrize(
    "source",
    [
        PUZZLE.replace(".", "0"),
        f" {PUZZLE}\r\n",
        "\n".join(" ".join(row) for row in rows(PUZZLE)),
        [[value or None for value in row] for row in rows(values(PUZZLE))],
        [[cell.replace(".", "") for cell in row] for row in rows(PUZZLE)],
        tuple(map(tuple, rows(values(PUZZLE)))),
        list(np.reshape(values(PUZZLE), (9, 9))),
        np.array(rows(PUZZLE)),
        np.asfortranarray(rows(values(PUZZLE))),
    ],
)
def test_other_spellings_are_the_same_puzzle(source):
    assert str(nonet.Puzzle(source)) == PUZZLE
    assert str(nonet.Puzzle(nonet.solve(source))) == SOLUTION


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "no puzzle"),
        (PUZZLE[:-1], "80"),
        (f"{PUZZLE}\n{PUZZLE}", "more than one"),
        (rows(values(PUZZLE))[:8], "8|72"),
        ([[10] * 9] * 9, "10"),
        ([[2**70] * 9] * 9, "."),
        (np.full((9, 9), 257), r"257 at \[0, 0\]"),
        (np.full((9, 9), -1), "-1"),
        (np.full((2, 81), 1.5), "1.5"),
        (np.full((2, 81), np.nan), "nan"),
        (np.zeros((2, 80), np.uint8), "80 cells"),
        (np.zeros((2, 3, 27), np.uint8), "shape"),
        ([PUZZLE, PUZZLE[:-1]], "index 1"),
        ([PUZZLE, "1..4..1.2..3.3.."], "index 1.*one shape"),
        ([PUZZLE, None], "index 1"),
    ],
)
def test_bad_input_is_named(source, cause):
    with pytest.raises(nonet.Error, match=cause):
        nonet.solve(source)


@pytest.mark.parametrize("source", [None, 5, PUZZLE.encode(), {PUZZLE}])
def test_other_types_are_refused(source):
    with pytest.raises(TypeError, match="a puzzle is"):
        nonet.solve(source)


@pytest.mark.parametrize(
    ("puzzle", "kind", "status"),
    [
        (CLASH, nonet.NoSolution, "clash"),
        (UNSOLVABLE, nonet.NoSolution, "unsolvable"),
        (BLANK, nonet.MultipleSolutions, "multiple"),
    ],
)
@pytest.mark.parametrize("function", [nonet.solve, nonet.rate, nonet.explain, nonet.hint, nonet.minimize])
def test_without_one_solution_there_is_an_exception(function, puzzle, kind, status):
    with pytest.raises(kind) as raised:
        function(puzzle)
    again = pickle.loads(pickle.dumps(raised.value))
    assert (again.status, str(again), nonet.check(puzzle)) == (status, str(raised.value), status)


def test_sixteen_small_puzzles_are_not_taken_for_a_large_one():
    small = nonet.generate(16, box="2x2", seed=1)
    for source in (small.array, small.array.tolist(), small.lines()):
        with pytest.raises(nonet.Error, match="either"):
            nonet.solve(source)
        assert (nonet.solve(source, box="2x2").solutions == small.solutions).all()
    assert (nonet.solve(small.lines()[:5]).solutions == small.solutions[:5]).all()


def test_large_and_tall_grids_keep_their_alphabet_and_box():
    large = nonet.generate(box="4x4", level="easy", seed=1)[0]
    in_hex = str.maketrans("123456789ABCDEFG", "0123456789ABCDEF")
    assert nonet.solve(str(large).translate(in_hex)) == str(large.solution).translate(in_hex)
    assert nonet.solve(large.tolist()) == large.solution.tolist()
    assert nonet.solve(rows(str(large))) == rows(str(large.solution))
    tall = nonet.generate(box="3x2", level="easy", seed=1)[0]
    assert str(tall).endswith(" box=3x2") and nonet.solve(str(tall)) == str(tall.solution)
    assert nonet.solve(tall.tolist(), box="3x2") == tall.solution.tolist()


def test_puzzles_and_steps_pickle_and_draw_themselves():
    made = nonet.generate(2, technique="x-wing", practice=True, seed=1)
    explanation = nonet.explain(made[0])
    for thing in (made, made[0], made[0].practice, explanation, nonet.rate(PUZZLE), nonet.diagnose(CLASH)):
        assert pickle.loads(pickle.dumps(thing)) == thing
    assert pickle.loads(pickle.dumps(made[1])).solution == made[1].solution
    assert eval(repr(made[0].practice), vars(nonet)).tolist() == made[0].practice.tolist()
    labels = ElementTree.fromstring(nonet.Puzzle(PUZZLE)._repr_svg_()).findall(".//{*}text")
    assert sorted(label.text for label in labels) == sorted(PUZZLE.replace(".", ""))
    step = next(step for step in explanation if step.technique == "x-wing")
    assert pickle.loads(pickle.dumps(step))._repr_svg_() == step._repr_svg_() != step.before._repr_svg_()
    assert explanation._repr_html_().count("<svg") == len(explanation)


def test_files_are_read_by_content(tmp_path):
    file = tmp_path / "puzzles.csv"
    file.write_text(f"id;puzzle\n1;{PUZZLE}\n2;{SOLUTION}\n")
    with gzip.open(io.BytesIO(gzip.compress(file.read_bytes()))) as packed, file.open() as text:
        for source in (file, str(file), text, packed):
            assert nonet.read(source).lines() == [PUZZLE, SOLUTION]
    assert [len(batch) for batch in nonet.read_batches(file, 1)] == [1, 1]
    xml = f'<opensudoku><game data="{PUZZLE.replace(".", "0")}"/></opensudoku>'
    assert list(nonet.parse(xml)) == [nonet.Puzzle(PUZZLE)]
    assert [puzzle.size for puzzle in nonet.parse(f"{PUZZLE}\n1..4..1.2..3.3..\n")] == [9, 4]


def test_a_bad_record_names_its_file_and_line(tmp_path):
    file = tmp_path / "list.txt"
    file.write_text(f"{PUZZLE}\n{PUZZLE[:-1]}\n{SOLUTION}\n")
    with pytest.raises(nonet.Error, match=r"list\.txt:2: "):
        nonet.read(file)
    with pytest.warns(nonet.ReadWarning, match=r"list\.txt:2: "):
        assert nonet.read(file, errors="skip").lines() == [PUZZLE, SOLUTION]
    with pytest.raises(nonet.Error, match="no puzzle"):
        nonet.parse("")


def test_a_failing_file_is_not_taken_for_its_end():
    class Failing(io.BytesIO):
        def read(self, size):
            if self.tell() > 0:
                raise OSError("the disk is gone")
            return super().read(size)

    with pytest.raises(OSError, match="disk"):
        nonet.read(Failing(f"{PUZZLE}\n".encode()))


def test_a_csv_file_is_rated_or_the_way_is_shown(tmp_path):
    file = tmp_path / "puzzles.csv"
    file.write_text(f"id,puzzle\n1,{PUZZLE.replace('.', '0')}\n2,{'0' * 81}\n")
    table = pd.read_csv(file, dtype=str)
    rated = table.assign(**nonet.rate(table["puzzle"]).columns())
    assert (rated.status.tolist(), rated.level.tolist()) == (["unique", "multiple"], ["easy", ""])
    for source, advice in (
        (file, "nonet.read"),
        (str(file), "nonet.read"),
        (pd.read_csv(file).puzzle, "dtype=str"),
    ):
        with pytest.raises(nonet.Error, match=advice):
            nonet.rate(source)
