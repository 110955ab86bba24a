"""What other programs save is read, and what nonet writes loses nothing."""

import ast
import base64
import io
import json
import re
import struct
import zipfile
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
DIGITS = PUZZLE.replace(".", "0")
MIRRORED = PUZZLE[::-1]
OTHER = "4.93......1..8.4.........515.2.6..8..9.1.5.4..3..9.2.568.........5.3..9......86.4"
PLAYED = ":0000:x:53+4" + PUZZLE[3:] + ":214 216:::"
TALL = "..1..5.....4...61..15...3.....6..4.."
RELEASED = Path(__file__).parents[1] / "released"


@pytest.mark.parametrize("file", sorted(RELEASED.glob("position.*")), ids=lambda file: file.name)
def test_positions_saved_by_the_first_release_open_whole(nonet, file):
    [position] = nonet("convert", "--to", "json", file).objects
    assert position.items() >= json.loads((RELEASED / "position.json").read_text()).items()


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16(nonet, encoding):
    xml = f"<?xml version='1.0' encoding='UTF-16'?><opensudoku><game data='{DIGITS}'/></opensudoku>"
    for text in (PUZZLE + "\r\n", f"id\tpuzzle\r\n1\t{PUZZLE}\r\n", xml):
        assert nonet("convert", stdin=f"\ufeff{text}".encode(encoding)).lines == [PUZZLE]
    assert nonet("magic", "count", stdin="\ufeff4 3 8\r\n9 5 1\r\n2 7 6".encode(encoding)).lines == ["1"]


def test_a_state_of_sudoku_coach(nonet):
    def state(**fields):
        packed = zlib.compress(json.dumps({"gridSize": 9, "givenDigits": DIGITS, **fields}).encode())
        return "SCv7_32_" + base64.b32hexencode(packed).decode().rstrip("=").lower()

    played = state(userDigits="004" + "0" * 78)
    for text in (played, "https://sudoku.coach/en/solver/" + played):
        assert nonet("convert", "--to", "hodoku", text).lines == [PLAYED.replace("214 216", "")]
    assert "cut short" in nonet("check", played[:-9]).err
    assert nonet("check", state(givenConstraints=[{"type": "thermometer"}])).lines == ["error"]


@pytest.mark.parametrize(("member", "name"), [("SudokuData", "HoDoKu"), ("content.xml", "OpenDocument")])
def test_other_archives_are_named(nonet, member, name):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(member, "")
    result = nonet("check", stdin=packed.getvalue())
    assert result.lines == ["error"] and name in result.err


def test_opensudoku_is_written_as_the_app_imports_it(nonet):
    root = ElementTree.fromstring(nonet("convert", "--to", "opensudoku", PUZZLE, PLAYED).out)
    [folder] = root
    assert root.get("version") == "2" and folder.get("name") and folder.get("created").isdigit()
    fresh, played = (game.get("data") for game in folder)
    assert fresh == DIGITS
    assert re.fullmatch(r"version: 1\n(\d\|((\d,)+|-)\|[01]\|){81}", played)


def test_the_current_export_of_opensudoku(nonet):
    cells = "".join(f"{digit}|0|0|0|{int(digit == '0')}|" for digit in DIGITS)
    xml = f"<opensudoku version='3'><folder><game cells_data='version: 5&#10;{cells}'/></folder></opensudoku>"
    assert nonet("convert", stdin=xml).lines == [PUZZLE]


@pytest.mark.parametrize("alphabet", ["0-F", "A-P", "1-16"])
def test_any_alphabet_reads_back_with_no_option(nonet, alphabet):
    lines = [PUZZLE, "1..4.41.2..3.3..", TALL + " box=3x2", "2" + "." * 255, PUZZLE + " rules=anti-king"]
    written = nonet("convert", "--to-alphabet", alphabet, stdin="\n".join(lines))
    assert nonet("convert", stdin=written.out).lines == lines


def npy(kind, shape, items, fortran=False):
    header = repr({"descr": kind, "fortran_order": fortran, "shape": shape}).encode() + b"\n"
    return b"\x93NUMPY\1\0" + struct.pack("<H", len(header)) + header + items


def test_an_array_is_written_and_read(nonet, tmp_path):
    assert nonet("convert", PUZZLE, OTHER, "-o", "a.npy").code == 0
    data = (tmp_path / "a.npy").read_bytes()
    start = 10 + struct.unpack("<H", data[8:10])[0]
    assert data[:8] == b"\x93NUMPY\1\0" and start % 64 == 0
    assert ast.literal_eval(data[10:start].decode()) == {
        "descr": "|u1",
        "fortran_order": False,
        "shape": (2, 81),
    }
    assert list(data[start:]) == [int(digit) for digit in (PUZZLE + OTHER).replace(".", "0")]
    assert nonet("convert", "a.npy").lines == [PUZZLE, OTHER]
    assert nonet("convert", stdin=data[:-1]).lines == [PUZZLE, "error"]


@pytest.mark.parametrize("lines", [[TALL + " box=3x2"], [PUZZLE, TALL], [PUZZLE + " rules=x"]])
def test_an_array_refuses_what_it_cannot_hold(nonet, lines):
    result = nonet("convert", "-o", "a.npy", *lines)
    assert result.code == 2 and ".npy file" in result.err


def test_arrays_as_numpy_saves_them(nonet):
    values = [int(digit) for digit in (PUZZLE + OTHER).replace(".", "0")]
    by_columns = [
        values[81 * at + 9 * row + column] for column in range(9) for row in range(9) for at in (0, 1)
    ]
    for array in (
        npy("<i8", (2, 9, 9), struct.pack("<162q", *values)),
        npy(">f4", (2, 81), struct.pack(">162f", *values)),
        npy("|i1", (2, 9, 9), bytes(by_columns), fortran=True),
        npy("<U81", (2,), (PUZZLE + OTHER).encode("utf-32-le")),
    ):
        assert nonet("convert", stdin=array).lines == [PUZZLE, OTHER]
    for shape in ((9, 9), (81,)):
        assert nonet("convert", stdin=npy("|u1", shape, bytes(values[:81]))).lines == [PUZZLE]
    assert "such as (n, 81)" in nonet("convert", stdin=npy("|u1", (2, 80), bytes(160))).err


@pytest.mark.parametrize(
    ("head", "record"),
    [
        ("", "{} ED=1.2/1.2/1.2 #name"),
        ("", "00015097c6c3 {}  7.2"),
        ("\ufeffid;Rätsel;note\n", '007;{};"a\nb"'),
        ("| id | puzzle |\n|---|---|\n", "| 1 | {} |"),
        ("", '{{"name": "x", "puzzle": "{}", "seed": 18446744073709551615, "er": 1.20}}'),
    ],
)
def test_dedupe_keeps_each_record_whole(nonet, tmp_path, head, record):
    first, again, other = (record.format(puzzle) + "\n" for puzzle in (PUZZLE, MIRRORED, OTHER))
    (tmp_path / "a").write_text(head + first + again)
    (tmp_path / "b").write_text(head + again + other)
    result = nonet("dedupe", "a", "b")
    assert (result.code, result.out) == (0, head + first + other)


def test_dedupe_keeps_fields_in_json(nonet):
    objects = nonet(
        "dedupe", "--json", stdin=f'[\n {{\n  "id": 7,\n  "board": "{DIGITS}"\n }}\n]\n{OTHER} hard'
    ).objects
    assert objects[0].items() >= {"id": 7, "puzzle": PUZZLE}.items()
    assert objects[1].items() >= {"puzzle": OTHER, "given": f"{OTHER} hard"}.items()


@pytest.mark.parametrize("text", [f"{TALL} a", f"puzzle,name\n{TALL},a", f'{{"puzzle":"{TALL}","id":"a"}}'])
def test_dedupe_writes_the_shape_that_only_an_option_gave(nonet, text):
    out = nonet("dedupe", "--box", "3x2", stdin=text).out
    assert "a" in out and nonet("convert", stdin=out).lines == [f"{TALL} box=3x2"]
