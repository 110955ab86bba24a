import pickle
from collections import Counter

import nonet
import numpy as np
import pytest

LOOSE = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58"
NEWSPAPER = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
MONSTER = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"


def test_analyze():
    loose = nonet.analyze(LOOSE)
    assert (loose.status, loose.count, loose.exact, len(loose.possible)) == ("multiple", 26, True, 130)
    assert loose.next[nonet.Candidate("r1c1", 6)] == 1
    copy = pickle.loads(pickle.dumps(loose))
    assert (copy, copy.status, str(copy), repr(copy)) == (loose, "multiple", loose.text, repr(loose))
    assert len(nonet.analyze(NEWSPAPER).redundant) == 22
    assert nonet.analyze(MONSTER, skip=["backdoor"]).backdoor is None
    assert list(nonet.analyze("1..4.4..2..3.3.. rules=odd:r1c1").redundant_rules) == [0]


def test_estimate():
    found = nonet.estimate("." * 36, precision=0.05, seed=1)
    assert found.low < found.estimate < found.high and not found.exact
    assert found.estimate == pytest.approx(28_200_960, rel=0.1)
    assert nonet.count("." * 16, estimate=True) == nonet.Estimate(288, 288, 288, True)
    with pytest.raises(nonet.Timeout):
        nonet.estimate("." * 81, precision=0.0001, timeout=0.05)


def test_shuffle_and_minlex():
    copies = nonet.shuffle([MONSTER, NEWSPAPER], count=3, seed=1)
    assert len(set(copies.lines())) == 6
    assert nonet.shuffle(MONSTER, seed=1) == copies.lines()[0]
    least = [nonet.canon(line, minlex=True) for line in (MONSTER, NEWSPAPER)]
    assert list(nonet.canon(copies, minlex=True).lines()) == [least[0]] * 3 + [least[1]] * 3
    with pytest.raises(nonet.Error, match="classic"):
        nonet.shuffle("." * 16 + " rules=x")


def test_vary_and_generate_near():
    first = nonet.vary(MONSTER).puzzles
    both = nonet.vary([MONSTER, first[0]])
    assert np.count_nonzero(both.inputs == 0) == len(first) - 1
    assert len(nonet.vary(MONSTER, add=0)) == 0
    [made] = nonet.generate(near=[MONSTER, *first], effort=(10, 30), seed=1)
    assert 10 <= round(nonet.rate(made, effort=True).effort, 1) <= 30


def test_a_data_set_gives_no_level_away():
    quotas = {"easy": 40, "hard": 40}
    rows = nonet.data_set(quotas, seed=1, clues=(26, 29), splits={"train": 0.8, "test": 0.2})
    assert list(nonet.rate(rows.puzzles).level) == list(rows.level)
    counts = Counter(zip(rows.level, rows.split, rows.clues, strict=True))
    assert len(counts) == 16
    assert all(count == (8 if split == "train" else 2) for (_, split, _), count in counts.items())

    benchmark = nonet.shuffle(rows.puzzles[:3], seed=2)
    others = nonet.data_set(quotas, seed=1, clues="26-29", splits={"train": 4, "test": 1}, exclude=benchmark)
    assert list((others.puzzles.array == rows.puzzles.array).all(axis=1)) == [False] * 3 + [True] * 77
    assert set(rows.columns()) == {"puzzle", "solution", "clues", "er", "level", "split"}


def test_a_data_set_that_cannot_be_made():
    with pytest.raises(nonet.Error, match="level"):
        nonet.data_set({"fiendish": 1}, seed=1)
    with pytest.raises(nonet.Timeout):
        nonet.data_set({"extreme": 1}, seed=1, clues=70, timeout_each=0.05)
