import signal
import threading
import tracemalloc

import nonet
import numpy as np
import pytest
from conftest import BLANK, CLASH, HARDEST, PUZZLE, SOLUTION, UNSOLVABLE, values

MIXED = [PUZZLE, SOLUTION, BLANK, UNSOLVABLE, CLASH]
# Each would take hours.
ENDLESS = {
    "count": lambda **limits: nonet.count(BLANK, limit=None, **limits),
    "count many": lambda **limits: nonet.count([PUZZLE, BLANK, BLANK], limit=None, threads=3, **limits),
    "rate many": lambda **limits: nonet.rate(np.tile(values(HARDEST), (100_000, 1)), threads=2, **limits),
    "generate": lambda **limits: nonet.generate(1000, clues=17, level="any", symmetry="none", **limits),
}


def test_each_puzzle_has_its_own_status():
    result = nonet.solve(MIXED)
    assert result.status.tolist() == ["unique", "complete", "multiple", "unsolvable", "clash"]
    assert result.lines() == [SOLUTION, SOLUTION, None, None, None] and not result.solutions[2:].any()
    assert nonet.solve(MIXED, any=True).lines()[2] == nonet.solve(BLANK, any=True)
    assert nonet.check(MIXED).tolist() == nonet.rate(MIXED).status.tolist() == result.status.tolist()
    assert np.isnan(nonet.rate(MIXED).er).tolist() == [False, False, True, True, True]
    counts = nonet.count(MIXED, limit=7)
    assert (counts.counts.tolist(), counts.exact.tolist()) == ([1, 1, 7, 0, 0], [1, 1, 0, 1, 1])


@pytest.mark.parametrize("threads", [1, 2, 7])
def test_threads_and_layouts_change_nothing(threads):
    made = nonet.generate(3000, level="any", seed=2, threads=threads)
    assert made[-50:] == nonet.generate(50, level="any", seed=2, start=2950, threads=1)
    assert np.array_equal(nonet.solve(made.array, threads=threads).solutions, made.solutions)
    assert np.array_equal(nonet.solve(made.array[::-3], threads=threads).solutions, made.solutions[::-3])
    squares = made.array.reshape(-1, 9, 9).astype(int)
    assert np.array_equal(nonet.solve(squares).solutions, made.solutions.reshape(-1, 9, 9))
    assert nonet.solve(squares[:9].tolist()).solved.tolist() == [True] * 9
    assert nonet.rate(made[:60], threads=threads).er.tolist() == [nonet.rate(one).er for one in made[:60]]


def test_empty_batches():
    assert nonet.solve(np.zeros((0, 81), np.uint8)).solutions.shape == (0, 81)
    assert (nonet.solve([]).lines(), len(nonet.rate([])), len(nonet.count([]))) == ([], 0, 0)


@pytest.mark.parametrize("function", [nonet.solve, nonet.count, nonet.rate, nonet.canon, nonet.paths])
def test_a_stray_value_is_found_by_its_index_in_the_whole_batch(function):
    array = np.tile(np.uint8(values(SOLUTION)), (2000, 1))
    array[1717, 10] = 10
    with pytest.raises(nonet.Error, match="index 1717: r2c2 holds 10"):
        function(array, threads=3)


def test_the_input_is_not_copied():
    array = np.tile(np.uint8(values(PUZZLE)), (20_000, 1))
    array.flags.writeable = False
    tracemalloc.start()
    nonet.solve(array)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert array.nbytes <= peak < 1.2 * array.nbytes


def test_paths_hold_the_moves_of_each_step():
    lines = [*nonet.generate(3, level="hard", seed=1).lines(), BLANK]
    paths = nonet.paths(lines)
    assert paths.solved.tolist() == [True, True, True, False] and paths.offsets[3] == paths.offsets[4]
    for index, line in enumerate(lines[:3]):
        part = slice(paths.offsets[index], paths.offsets[index + 1])
        ids = [nonet.techniques()[code].id for code in paths.technique[part]]
        assert list(zip(paths.step[part], ids, paths.move[part], strict=True)) == [
            (number, step.technique, sign * ((move.row * 9 + move.column) * 9 + move.digit))
            for number, step in enumerate(nonet.explain(line, order="rating"))
            for sign, moves in ((1, step.place), (-1, step.eliminate))
            for move in moves
        ]


@pytest.mark.parametrize("work", ENDLESS.values(), ids=ENDLESS)
def test_ctrl_c_stops_it(work):
    # The timer's thread can only send the signal if the GIL has been released.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
            work()
    finally:
        signal.signal(signal.SIGINT, previous)


def test_a_timeout_is_never_taken_for_an_answer():
    with pytest.raises(nonet.Timeout) as raised:
        ENDLESS["count"](timeout=0.05)
    assert not raised.value.partial.exact
    with pytest.raises(nonet.Timeout, match="0 of 1000") as raised:
        ENDLESS["generate"](timeout=0.05)
    assert len(raised.value.partial) == 0
    with pytest.raises(nonet.Timeout):
        nonet.rate(HARDEST, timeout=1e-6)
    assert ENDLESS["count many"](timeout_each=0.2).timed_out.tolist() == [False, True, True]
    ratings = ENDLESS["rate many"](timeout=0.05)
    assert ratings.status[-1] == "timeout" and set(ratings.status) <= {"unique", "timeout"}


def test_a_large_grid_on_which_plain_search_stalls():
    stubborn = (
        "....5.7A.8.....DC..F9......7..B........B......7..4....E.............2....E.....4.61C...8A7......"
        "..3.6..9........G...D.....F9.......D8.5...........8..7..E....1..E.79...4.........A....C.1.3.5.E."
        "3..B...E..9..6.......8......C..5.....B.63.5......2.E.CF1..D....."
    )
    assert nonet.check(stubborn, timeout=60) == "unsolvable"
