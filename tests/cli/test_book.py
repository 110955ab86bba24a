import itertools
import json
import re
import struct
import zlib
from pathlib import Path

import pytest
from test_print import EASY, HARD, colour_operators, contents_of, pages_of, poppler

EXAMPLES = Path(__file__).parents[2] / "examples"
FILES = ["cover.pdf", "interior.pdf", "puzzles.jsonl"]
SHORT = '[[section]]\ncount = 4\nlevel = "easy"\n'


@pytest.fixture
def book(nonet, tmp_path):
    def make(recipe, *options, folder="out"):
        (tmp_path / "book.toml").write_text(recipe)
        return nonet("book", "book.toml", "-o", folder, *options)

    return make


def puzzles_in(folder):
    return [json.loads(line) for line in (folder / "puzzles.jsonl").read_text().splitlines()]


def size_of(pdf):
    return [float(side) / 72 for side in re.search(r"size: +(\S+) x (\S+)", poppler("pdfinfo", pdf)).groups()]


def png(side, level=90):
    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0))
    rows = (b"\0" + bytes([level, 0, 0, 128]) * side) * side
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def inked_columns(pdf, page):
    """From the left of the page to its first ink, and from its last ink to the right, in inches."""
    poppler("pdftoppm", "-gray", "-r", 100, "-f", page, "-l", page, "-singlefile", pdf, pdf.with_name("page"))
    _, size, _, pixels = pdf.with_name("page.pgm").read_bytes().split(b"\n", 3)
    width = int(size.split()[0])
    inked = [column for column in range(width) if min(pixels[column::width]) < 250]
    return inked[0] / 100, (width - 1 - inked[-1]) / 100


@pytest.mark.parametrize("recipe", sorted(EXAMPLES.glob("*.toml")), ids=lambda path: path.stem)
def test_the_examples_meet_the_printers_rules(nonet, tmp_path, recipe):
    result = nonet("book", recipe, "-o", "out", "--json")
    assert (result.code, result.err) == (0, "")
    [report] = result.objects
    interior, cover = tmp_path / "out/interior.pdf", tmp_path / "out/cover.pdf"
    assert len(pages_of(interior)) == report["pages"] and report["pages"] % 2 == 0
    width, height = size_of(interior)
    assert size_of(cover) == pytest.approx([2 * width + report["spine"] + 0.25, height + 0.25], abs=0.001)
    for pdf in (interior, cover):
        assert not re.search(rb"/Outlines|/SMask|/Transparency|/Info", pdf.read_bytes())
        sizes = re.findall(r'size="(\d+)"', poppler("pdftohtml", "-xml", "-i", "-stdout", "-zoom", 3, pdf))
        assert min(map(int, sizes)) >= 3 * 7
    assert min(map(float, re.findall(r"(\S+) w\n", contents_of(interior)))) >= 0.75
    assert colour_operators(interior) == {"g", "G"} or "colour" in re.search("stock.*", recipe.read_text())[0]
    assert set(nonet("check", "out/puzzles.jsonl").out.split()) == {"unique"}


def test_the_inside_margin_and_the_spine_grow_with_the_pages(book, tmp_path):
    recipe = 'title = "Thick"\npaper = "6x9"\nprinter = "kdp"\n{}[[section]]\ncount = 150\nper-page = 1\n'
    [report] = book(recipe.format('stock = "cream"\n'), "--json").objects
    assert report["pages"] > 150 and report["spine"] == pytest.approx(0.0025 * report["pages"])
    assert inked_columns(tmp_path / "out/interior.pdf", 11)[0] >= 0.5
    assert inked_columns(tmp_path / "out/interior.pdf", 12)[1] >= 0.5
    assert poppler("pdftotext", tmp_path / "out/cover.pdf", "-").count("Thick") == 3
    refused = book(recipe.format('margin = "0.3in"\ngutter = "0.1in"\n'))
    assert refused.code == 2 and "make `gutter` at least 0.2in" in refused.err


def test_a_thin_book_has_no_words_on_its_spine(book, tmp_path):
    assert book(f'title = "Thin"\n{SHORT}').code == 0
    assert poppler("pdftotext", tmp_path / "out/cover.pdf", "-").count("Thin") == 2


def test_a_recipe_always_gives_the_same_bytes(book, tmp_path):
    book(f'title = "T"\n{SHORT}', "--threads", 1, folder="one")
    book(f'title = "T"\n{SHORT}', "--threads", 3, folder="two")
    assert sorted(file.name for file in (tmp_path / "one").iterdir()) == FILES
    assert all(
        (tmp_path / "one" / name).read_bytes() == (tmp_path / "two" / name).read_bytes() for name in FILES
    )


def test_no_puzzle_comes_twice_in_a_book_or_its_sequel(book, nonet):
    section = '[[section]]\ncount = 10\nbox = "2x2"\nseed = 1\n'
    assert book(f'title = "T"\n{section}{section}', folder="one").code == 0
    assert book(f'title = "T"\nexclude = "one/puzzles.jsonl"\n{section}', folder="two").code == 0
    assert len(nonet("dedupe", "one/puzzles.jsonl", "two/puzzles.jsonl").out.split()) == 30


def test_a_section_climbs_in_effort_and_falls_in_clues(book, tmp_path):
    assert book('title = "T"\n[[section]]\ncount = 30\nlevel = "medium"\nclues = "32-36"\n').code == 0
    puzzles = puzzles_in(tmp_path / "out")
    assert [puzzle["clues"] for puzzle in puzzles] == [clues for clues in range(36, 31, -1) for _ in range(6)]
    rises = [after["effort"] - before["effort"] for before, after in itertools.pairwise(puzzles)]
    assert min(rises) >= 0 and max(rises) < 0.2 * sum(rises)


def test_a_file_gives_its_puzzles_and_repeats_are_named(book, tmp_path):
    (tmp_path / "mine.txt").write_text(f"{EASY}\n{HARD}\n{EASY[::-1]}\n")
    result = book('title = "T"\n[[section]]\nfile = "mine.txt"\nlabel = "Mine"\n')
    assert result.code == 0 and "mine.txt:3: left out" in result.err
    assert [puzzle["puzzle"] for puzzle in puzzles_in(tmp_path / "out")] == [HARD, EASY]
    assert "".join(pages_of(tmp_path / "out/interior.pdf")).count("Mine") == 2


def test_front_and_back_matter(book, tmp_path):
    words = [f"word{number}" for number in range(800)]
    (tmp_path / "hello.md").write_text("# Hello\n\n*Some* <b>text</b> &amp; 0 0 0 rg\n\n" + " ".join(words))
    (tmp_path / "bye.md").write_text("# Bye\n\n- one\n- two\n\n![](dot.png)\n")
    (tmp_path / "dot.png").write_bytes(png(50))
    recipe = (
        'title = "T"\nauthor = "A"\nlarge-print = true\nfront = "hello.md"\nback = ["bye.md"]\n'
        f'[word]\ncontents = "Inhalt"\n{SHORT}heading = "Small"\nbox = "2x3"\n{SHORT}heading = "Big"\n'
    )
    assert book(recipe).code == 0
    _, notice, contents, *_ = pages = pages_of(tmp_path / "out/interior.pdf")
    assert "Copyright © A." in notice and "Inhalt" in contents
    listed = re.findall(r"^ *(\w[\w ]*?) +(\d+\u00d7\d+)? *(\d+)$", contents, re.MULTILINE)
    assert [(name, size) for name, size, _ in listed] == [
        ("Hello", ""),
        ("How to play", ""),
        ("Small", "6\u00d76"),
        ("Big", "9\u00d79"),
        ("Solutions", ""),
        ("Bye", ""),
    ]
    assert all(name in pages[int(page) - 1] for name, _, page in listed)
    assert "Some <b>text</b> & 0 0 0 rg" in pages[3]
    assert re.findall(r"word\d+", "".join(pages)) == words


def test_the_authors_pictures(book, tmp_path):
    for level, name in enumerate("abcd"):
        (tmp_path / f"{name}.png").write_bytes(png(300, 60 * level))
    section = (
        '[[section]]\ncount = 24\nbox = "2x2"\nper-page = 1\nsymbols = ["a.png", "b.png", "c.png", "d.png"]\n'
    )
    assert book(f'title = "T"\ncover-picture = "a.png"\n{section}').code == 0
    assert "image" in poppler("pdfimages", "-list", tmp_path / "out/cover.pdf")
    assert "image" in poppler("pdfimages", "-list", tmp_path / "out/interior.pdf")
    coarse = book(f'title = "T"\nprinter = "kdp"\ncover-picture = "a.png"\n{section}')
    assert coarse.code == 2 and "a.png is too coarse" in coarse.err


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        (
            f'title = "T"\npapre = "a4"\n{SHORT}',
            "book.toml:2: no key is called 'papre'; the nearest is 'paper'",
        ),
        (f'title = "T"\n{SHORT}per-page = 5\n', "book.toml:5: 'per-page' must be 1, 2, 4, 6 or 9"),
        (f'title = "T"\n{SHORT}clues = "10"\n', "book.toml:5: "),
        (f'title = "T"\n{SHORT}paper = "a4"\n', "book.toml:5: 'paper' is for the whole book"),
        (f'title = "T"\nfront = "none.md"\n{SHORT}', "book.toml:2: there is no file none.md"),
        (f'title = "T\n{SHORT}', "book.toml:1: "),
        (f'title = "T"\nseed = 3é\n{SHORT}', "book.toml:2: "),
        ('title = "T"\n[{section]]\n', "book.toml:2: "),
        ('title = "T"\n[[section]]\nlevel = "easy"\n', "book.toml:2: a section needs a `count`"),
        ('title = "T"\n[section]\ncount = 1\n', "book.toml:2: a section starts with [[section]]"),
        (f'title = "T"\nfont = "None Such"\n{SHORT}', "book.toml:2: no installed font family"),
        (SHORT, "a book needs a `title`"),
        (f'title = "T"\nprinter = "kdp"\n{SHORT}', "KDP binds at least 24"),
        (f'title = "T"\nprinter = "kdp"\npaper = "a3"\n{SHORT}', "change `paper`"),
        (
            'title = "T"\n[[section]]\ncount = 5000\nbox = "2x2"\nchoice = 1\n',
            "book.toml:2: this section has only",
        ),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(book, tmp_path, recipe, message):
    result = book(recipe)
    assert result.code == 2 and message in result.err
    assert not (tmp_path / "out").exists()


def test_a_limit_writes_nothing(book, tmp_path):
    result = book('title = "T"\n[[section]]\ncount = 1000\nlevel = "extreme"\n', "--timeout", 0.2)
    assert result.code == 3 and not (tmp_path / "out").exists()
