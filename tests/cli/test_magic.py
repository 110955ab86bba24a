import json

import pytest

ONE_SQUARE = "[[4,3,8,4],[9,5,1,9],[2,7,6,2]]"
LARGEST_THREE = "[[7,1,4,5,6],[2,5,1,6,4],[1,5,4,3,2],[1,2,7,3,4]]"
OVERLAPPING = "4 3 8 3 4\n9 5 1 5 9\n2 7 6 7 2\n"


@pytest.mark.parametrize(
    ("grid", "count"),
    [(ONE_SQUARE, 1), ("[[8]]", 0), ("5 5 5\n" * 3, 0), (OVERLAPPING, 2), ("4,3,8\n9,261,1\n2,7,6", 0)],
)
def test_count(nonet, grid, count):
    result = nonet("magic", "count", stdin=grid)
    assert (result.code, result.out) == (0, f"{count}\n")
    assert nonet("magic", "count", "--json", stdin=grid).objects == [{"count": count}]


def test_a_grid_typed_in_place(nonet):
    assert nonet("magic", "count", ONE_SQUARE).out == "1\n"
    assert nonet("magic", "count", "grid = " + ONE_SQUARE).out == "1\n"


def test_find(nonet):
    assert nonet("magic", "find", stdin=OVERLAPPING).lines == ["r1c1", "r1c3"]
    assert nonet("magic", "find", "--json", stdin=OVERLAPPING).objects == [{"cell": "r1c1"}, {"cell": "r1c3"}]


def test_largest(nonet):
    assert nonet("magic", "largest", LARGEST_THREE).out == "3 r2c2\n"
    assert nonet("magic", "largest", "--json", LARGEST_THREE).objects == [
        {"size": 3, "cell": "r2c2", "sum": 12}
    ]


def test_a_sum_past_64_bits_is_exact(nonet):
    [answer] = nonet("magic", "largest", "--json", json.dumps([[2**63 - 1] * 3] * 3)).objects
    assert answer["sum"] == str(3 * (2**63 - 1))


def test_check_names_the_lines_that_differ(nonet):
    result = nonet("magic", "check", "[[4,4,8],[9,5,1],[2,7,6]]")
    assert result.code == 1
    assert result.lines == ["not magic", "row 1 sums to 16, not 15", "column 2 sums to 16, not 15"]
    assert nonet("magic", "check", ONE_SQUARE).lines == ["not magic", "the grid is 3x4, which is not square"]


@pytest.mark.parametrize("order", [1, 3, 4, 6, 200])
@pytest.mark.parametrize("style", [[], ["--json"]])
def test_what_is_made_checks(nonet, order, style):
    square = nonet("magic", "make", order, *style).out
    [verdict] = nonet("magic", "check", "--json", stdin=square).objects
    assert (verdict["magic"], verdict["normal"], verdict["sum"]) == (True, True, order * (order**2 + 1) // 2)
    assert nonet("magic", "count", "--size", order, stdin=square).out == "1\n"


def test_make(nonet):
    assert nonet("magic", "make", 3, "--json").objects == [{"grid": [[8, 1, 6], [3, 5, 7], [4, 9, 2]]}]
    result = nonet("magic", "make", 2)
    assert result.code == 2 and "no normal magic square of order 2" in result.err


def test_a_bad_file_does_not_stop_the_others(nonet, tmp_path):
    (tmp_path / "ragged.csv").write_text("4,3,8\n9,5\n")
    result = nonet("magic", "count", "ragged.csv", "missing.csv", ONE_SQUARE)
    assert (result.code, result.lines) == (2, ["error", "error", "1"])
    assert "ragged.csv: line 2, column 3" in result.err


def test_a_time_limit_is_not_an_answer(nonet):
    result = nonet("magic", "largest", "--timeout", "1e-9", stdin=("0 " * 600 + "\n") * 600)
    assert (result.code, result.out) == (3, "timeout\n")


@pytest.mark.parametrize(("grid", "count"), [("[[8]]", "0"), ("[[1]]", "0"), ("[4 3 8; 9 5 1; 2 7 6]", "1")])
def test_a_grid_typed_in_brackets_needs_no_comma(nonet, grid, count):
    result = nonet("magic", "count", grid)
    assert (result.code, result.lines) == (0, [count])
