import hashlib
import hmac
import itertools
import math
import re
from collections import Counter

import pytest

from bot.engine.cards import NAMES
from bot.engine.rules import GAMES
from bot.engine.shoe import SeededShoe, commitment
from tests.support.program import ROOT


def shuffle_from_the_docs(decks, tens, seed, phrases):
    """docs/fairness.md, step by step, with none of the engine's code."""
    ranks = [rank for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split() if tens or rank != "10"]  # noqa: SIM905
    shoe = [rank + suit for rank in ranks for suit in "SHDC"] * decks

    def words():
        for block in itertools.count():
            message = f"1:{block}" + "".join("\n" + phrase for phrase in phrases)
            digest = hmac.new(seed.encode(), message.encode(), hashlib.sha256).digest()
            for start in range(0, 32, 4):
                yield int.from_bytes(digest[start : start + 4], "big")

    stream = words()
    for here in range(len(shoe)):
        left = len(shoe) - here
        word = next(word for word in stream if word < 2**32 - 2**32 % left)
        shoe[here], shoe[here + word % left] = shoe[here + word % left], shoe[here]
    return shoe


@pytest.mark.parametrize("game", ["classic", "spanish"])
@pytest.mark.parametrize("phrases", [(), ("удача", "42")])
def test_the_whole_shoe_follows_the_documented_algorithm(game, phrases):
    rules = GAMES[game]
    dealt = [NAMES[card] for card in SeededShoe(rules, "ab" * 32, phrases)]
    assert dealt == shuffle_from_the_docs(rules.decks, rules.tens, "ab" * 32, phrases)
    assert set(Counter(dealt).values()) == {rules.decks}


def test_the_documented_vectors():
    text = (ROOT / "docs" / "fairness.md").read_text(encoding="utf-8")
    seed = re.search(r"seed +([0-9a-f]{64})", text)[1]
    assert commitment(seed) == re.search(r"commitment +([0-9a-f]{64})", text)[1]
    vectors = re.findall(r"^\| `(\w+)` \| (.*) \| `(.*)` \|$", text, re.MULTILINE)
    assert len(vectors) == 2
    for game, phrases, expected in vectors:
        shoe = SeededShoe(GAMES[game], seed, re.findall(r"`(.*?)`", phrases))
        assert " ".join(NAMES[shoe[position]] for position in range(10)) == expected


def test_a_word_that_would_bias_the_shuffle_is_skipped(monkeypatch):
    block = b"\xff" * 4 + (5).to_bytes(4) + bytes(24)
    monkeypatch.setattr(hmac, "digest", lambda *_: block)
    assert SeededShoe(GAMES["classic"], "")[0] == 5


def chi_square_in_sigmas(counts, expected):
    statistic = sum((counts[cell] - mean) ** 2 / mean for cell, mean in expected.items())
    freedom = len(expected) - 1
    return (statistic - freedom) / math.sqrt(2 * freedom)


def test_the_shuffle_is_uniform():
    rules = GAMES["classic"]
    trials = 30_000
    shoes = [SeededShoe(rules, f"uniform:{trial}") for trial in range(trials)]
    for position in (0, 1, 7, 8, 15):
        counts = Counter(shoe[position] for shoe in shoes)
        assert abs(chi_square_in_sigmas(counts, dict.fromkeys(range(52), trials / 52))) < 3.5

    pairs = Counter((shoe[0], shoe[1]) for shoe in shoes)
    expected = {
        (first, second): trials / 52 * (6 - (first == second)) / 311
        for first, second in itertools.product(range(52), repeat=2)
    }
    assert abs(chi_square_in_sigmas(pairs, expected)) < 3.5
