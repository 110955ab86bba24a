ONE_SHORT = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58"
MENDED = ONE_SHORT[:47] + "5" + ONE_SHORT[48:]


def disguised(line):
    transposed = "".join(line[column::9] for column in range(9))
    return (transposed[27:] + transposed[:27]).translate(str.maketrans("123456789", "975318642"))


def test_canon_is_the_same_for_equivalent_puzzles(nonet):
    first, second, other = nonet("canon", MENDED, disguised(MENDED), ONE_SHORT).lines
    assert first == second != other
    assert nonet("canon", "--json", first).objects[0]["puzzle"] == first
    assert nonet("check", first).lines == ["unique"]


def test_canon_keeps_shape_and_alphabet(nonet):
    assert nonet("canon", "5" + "." * 35 + " box=3x2").out.endswith(" box=3x2\n")
    assert set(nonet("canon", "PO" + "." * 254).lines[0]) == set("AB.")


def test_dedupe_keeps_the_first_of_each_class(nonet):
    puzzles = [MENDED, ONE_SHORT, disguised(MENDED), MENDED, disguised(ONE_SHORT)]
    result = nonet("dedupe", stdin="\n".join(puzzles))
    assert (result.code, result.lines) == (0, [MENDED, ONE_SHORT])


def test_puzzles_made_of_pencil_marks_are_not_taken_for_blank_grids(nonet):
    solution = nonet("solve", MENDED).lines[0]
    marks = "".join("".join(d if d in (digit, "1", "2") else "." for d in "123456789") for digit in solution)
    result = nonet("dedupe", stdin=marks)
    assert (result.code, result.lines) == (2, ["error"])
    assert "pencil marks" in result.err


def test_diagnose_says_which_clue_to_add(nonet):
    result = nonet("diagnose", "--json", ONE_SHORT)
    (found,) = result.objects
    assert (result.code, found["status"], found["count"], found["remove"]) == (1, "multiple", 26, [])
    assert {"cell": "r6c3", "digit": 5} in found["add"]
    assert "r6c3" in found["differ"]


def test_diagnose_says_which_clue_to_remove_or_change(nonet):
    (found,) = nonet("diagnose", "--json", "2" + MENDED[1:]).objects
    assert found["status"] == "clash" and ["r1c1", "r1c9"] in found["clashes"]
    assert found["remove"] == [{"cell": "r1c1", "digit": 2}]
    assert found["change"] == [{"cell": "r1c1", "digit": int(nonet("solve", MENDED).out[0])}]


def test_diagnose_gives_one_plain_line_each(nonet):
    result = nonet("diagnose", MENDED, ONE_SHORT, "2" + MENDED[1:], "12....3...4.....")
    assert [line.split()[0] for line in result.lines] == ["unique", "multiple", "clash", "unsolvable"]
    assert "5 in r6c3" in result.lines[1]
    assert nonet("diagnose", MENDED).code == 0


def test_the_example_in_the_help_fits_on_its_line(nonet):
    example = nonet("diagnose", "--help").out.strip().splitlines()[-1].split()
    assert nonet(*example[1:]).out.startswith("multiple")
