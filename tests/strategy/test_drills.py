"""The hands of drills and of the day's puzzle."""

from datetime import date
from itertools import combinations_with_replacement
from random import Random

import pytest

from bot.engine.cards import card_worth, count
from bot.engine.round import lone_hand
from bot.engine.rules import GAMES
from bot.strategy import drills
from bot.strategy.review import TOLERANCE
from bot.strategy.values import action_values

FIRST_DAY = date(2027, 1, 1).toordinal()


def posed(rules, cards):
    return lone_hand(rules, cards[1:], cards[0])


def check_puzzle(rules, day):
    hands = drills.puzzle(rules, day)
    assert len({drills.spot_of(posed(rules, cards), 0) for cards in hands}) == len(hands) == 10
    assert all(card in rules.deck for cards in hands for card in cards)
    values = [sorted(action_values(posed(rules, cards), 0).values()) for cards in hands]
    margins = [best - second for *_, second, best in values]
    assert margins == sorted(margins, reverse=True)
    assert margins[-1] >= 4 * TOLERANCE
    assert margins[0] > 2 * margins[-1]


@pytest.mark.parametrize("game", ["classic", "spanish"])
def test_a_puzzle_is_ten_different_hands_with_one_best_move_from_easy_to_close(game):
    for day in range(FIRST_DAY, FIRST_DAY + 30):
        check_puzzle(GAMES[game], day)


def test_every_kind_of_hand_that_can_be_got_wrong_has_a_drill_of_ten_spots():
    kinds = {
        drills.kind_of("-".join(map(str, (2, *points))))
        for size in range(2, 7)
        for points in combinations_with_replacement(range(1, 11), size)
        if count(card_worth(each, 0) for each in points)[0] < 21
    }
    assert len(kinds) == 34
    rules = GAMES["spanish"]
    random = Random(1)
    for kind in kinds:
        asked = set()
        for _ in range(drills.HANDS + 1):
            asked.add(drills.spot_of(posed(rules, drills.pick(rules, {}, random, asked, kind)), 0))
        assert len(asked) >= drills.HANDS
        assert set(map(drills.kind_of, asked)) == {kind}


@pytest.mark.parametrize("kind", ["hard-3", "soft-21", "junk"])
def test_a_kind_that_does_not_exist_gives_an_ordinary_hand(kind):
    rules = GAMES["classic"]
    assert drills.pick(rules, {}, Random(1), (), kind) == drills.pick(rules, {}, Random(1))
