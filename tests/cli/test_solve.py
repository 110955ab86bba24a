"""check, solve and count."""

import pytest

UNIQUE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
MULTIPLE = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58"
UNSOLVABLE = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
CLASH = ".99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6.."
EVERY_STATUS = "\n".join([SOLUTION, UNIQUE, MULTIPLE, UNSOLVABLE, CLASH])
# With --timeout-each, records are answered one by one and not as a batch.
BOTH_PATHS = pytest.mark.parametrize("path", [[], ["--timeout-each", 100]])


@BOTH_PATHS
def test_plain_answers(nonet, path):
    def lines(*command):
        return nonet(*command, *path, stdin=EVERY_STATUS).lines

    assert lines("check") == ["complete", "unique", "multiple", "unsolvable", "clash"]
    assert lines("check", "--rules-only") == ["valid"] * 4 + ["clash"]
    assert lines("solve") == [SOLUTION, SOLUTION, "multiple", "unsolvable", "clash"]
    assert lines("count") == ["1", "1", "26", "0", "0"]
    assert lines("count", "--limit", 26)[2] == "26+"


@BOTH_PATHS
def test_json_answers(nonet, path):
    def objects(command):
        return nonet(command, "--json", *path, stdin=EVERY_STATUS).objects

    assert objects("check")[1] == {"status": "unique", "clashes": []}
    assert ["r1c2", "r1c3"] in objects("check")[4]["clashes"]
    assert objects("solve")[1:3] == [
        {"status": "unique", "box": "3x3", "solution": SOLUTION},
        {"status": "multiple", "box": "3x3", "solution": None},
    ]
    assert objects("count")[2] == {"count": 26, "exact": True}


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (["solve", UNIQUE], 0),
        (["solve", MULTIPLE], 1),
        (["solve", "--any", MULTIPLE], 0),
        (["solve", "--all", "--limit", 2, MULTIPLE], 0),
        (["solve", "--all", UNSOLVABLE], 1),
        (["count", "--limit", 2, MULTIPLE], 0),
        (["count", CLASH], 1),
        (["check", "--rules-only", UNSOLVABLE], 0),
        (["check", MULTIPLE, UNIQUE[1:]], 2),
        (["count", "--limit", 0, "--timeout", 0.05, "." * 81], 3),
    ],
)
def test_exit_codes(nonet, command, code):
    assert nonet(*command).code == code


def test_all_lists_each_solution_once(nonet):
    listed = nonet("solve", "--all", "--json", UNIQUE, MULTIPLE).objects
    assert [each["input"] for each in listed] == [0] + [1] * 26
    solutions = [each["solution"] for each in listed[1:]]
    assert len(set(solutions)) == 26
    assert set(nonet("check", *solutions).lines) == {"complete"}
    assert nonet("solve", "--any", MULTIPLE).lines == solutions[:1]


@pytest.mark.parametrize("style", [[], ["--json"]])
def test_any_answers_a_batch_as_it_does_one_by_one(nonet, style):
    puzzles = "\n".join([MULTIPLE, EVERY_STATUS, MULTIPLE, MULTIPLE] * 20)
    batch, alone = (
        nonet("solve", "--any", *style, *path, stdin=puzzles) for path in ([], ["--timeout-each", 100])
    )
    assert (batch.out, batch.code, len(batch.lines)) == (alone.out, 1, 160)


@pytest.mark.parametrize("path", ["avx2", "sse4"])
def test_the_vector_path_changes_no_answer(nonet, path):
    version = nonet("--version", env={"NONET_SIMD": path})
    if version.code != 0:
        pytest.skip(f"this CPU has no {path}")
    assert path in version.out
    grids = [MULTIPLE, "." * 81, "." * 256, "." * 144 + " box=6x2"]
    for command in (["solve", "--any"], ["solve", "--all", "--limit", 3000]):
        assert nonet(*command, *grids, env={"NONET_SIMD": path}).out == nonet(*command, *grids).out


def test_a_tall_box_survives_a_pipe(nonet):
    solution = nonet("solve", "--any", "--box", "3x2", "." * 36).out
    assert solution.endswith(" box=3x2\n")
    assert nonet("check", stdin=solution).lines == ["complete"]
    (solved,) = nonet("solve", "--json", stdin=solution).objects
    assert (solved["solution"], solved["box"]) == (solution[:36], "3x2")


def test_a_bad_line_is_named_and_the_next_answered(nonet, tmp_path):
    (tmp_path / "p.txt").write_text("\n".join([UNIQUE, UNIQUE[1:], UNIQUE + "1", "&" + UNIQUE[1:], UNIQUE]))
    result = nonet("solve", "p.txt")
    assert result.lines == [SOLUTION, "error", "error", "error", SOLUTION]
    short, long, stray = result.err.splitlines()
    assert "p.txt:2" in short and "80" in short
    assert "p.txt:3" in long and "82" in long
    assert "p.txt:4" in stray and "&" in stray


def test_a_board_typed_as_json(nonet):
    board = str([list(UNIQUE[row : row + 9]) for row in range(0, 81, 9)]).replace("'", '"')
    assert nonet("solve", board).lines == [SOLUTION]


def test_a_record_out_of_time_reads_timeout(nonet):
    result = nonet("count", "--limit", 0, "--timeout-each", 0.05, "." * 81, MULTIPLE)
    assert (result.lines, result.code) == (["timeout", "26"], 3)
