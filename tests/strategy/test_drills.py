"""The questions of drills and of the day's puzzle."""

from datetime import date
from itertools import combinations
from random import Random

import pytest

from bot.engine.rules import GAMES, HouseRule, rules_for
from bot.strategy import drills
from bot.strategy.hands import shape_of
from bot.strategy.review import TOLERANCE
from tests.support.decisions import situation

FIRST_DAY = date(2027, 1, 1).toordinal()
STRICT = (HouseRule.DOUBLE_9_TO_11, HouseRule.NO_RESPLIT, HouseRule.NO_SURRENDER)
KINDS = [
    *(f"hard-{total}" for total in range(5, 21)),
    *(f"soft-{total}" for total in range(13, 21)),
    *(f"pair-{points}" for points in range(1, 11)),
    *(f"doubled-{total}" for total in range(6, 21)),
    "insurance",
]
EVERY_KIND = {
    "classic": {"hard", "soft", "pair", "long", "split", "insurance"},
    "spanish": {"hard", "soft", "pair", "long", "split", "insurance", "doubled", "doubled-soft"},
}


def kinds_among(questions):
    kinds = {"pair" if each.pair else shape_of(each) for each in questions}
    kinds |= {"split" for each in questions if each.split}
    return kinds | {"long" for each in questions if len(each.cards) > 2 and not each.doubles}


@pytest.mark.parametrize("game", ["classic", "spanish"])
def test_a_puzzle_is_ten_different_hands_with_one_best_move_from_easy_to_close(game):
    rules = GAMES[game]
    puzzles = [drills.puzzle(rules, day) for day in range(FIRST_DAY, FIRST_DAY + 30)]
    for hands in puzzles:
        assert len(hands) == 10
        assert not any(drills.is_same_hand(*two) for two in combinations(hands[::-1], 2))
        assert all(card in rules.deck for each in hands for card in (each.up, *each.cards))
        values = [sorted(each.values().values()) for each in hands]
        margins = [best - second for *_, second, best in values]
        assert margins == sorted(margins, reverse=True)
        assert margins[-1] >= 4 * TOLERANCE
    assert kinds_among([each for hands in puzzles for each in hands]) == EVERY_KIND[game]


@pytest.mark.parametrize("game", ["classic", "spanish"])
def test_mixed_drills_pose_every_kind_of_decision(game):
    random = Random(1)
    posed = [each for _ in range(8) for each in drills.drill(GAMES[game], "mixed", [], random)]
    assert kinds_among(posed) == EVERY_KIND[game]


@pytest.mark.parametrize("house_rules", [(), STRICT])
@pytest.mark.parametrize("game", GAMES)
def test_every_theme_has_ten_hands_with_a_choice(game, house_rules):
    rules = rules_for(game, house_rules)
    for theme in drills.themes(rules):
        questions = drills.drill(rules, theme, [], Random(1))
        assert len(questions) == 10, theme
        assert all(len(each.moves) > 1 and drills.is_on(theme, each) for each in questions), theme


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_hand_that_can_be_got_wrong_has_a_drill(kind):
    questions = drills.drill(GAMES["spanish"], kind, [], Random(1))
    assert [each.kind for each in questions] == [kind] * 10


@pytest.mark.parametrize("topic", ["hard-3", "soft-21", "doubled-12", "bonus", "junk"])
def test_a_topic_that_a_game_does_not_have_gives_no_hands(topic):
    assert drills.drill(GAMES["classic"], topic, [], Random(1)) == []


def test_a_drill_begins_with_the_missed_hands_that_are_on_its_topic():
    pair = situation("classic", "8S 8H", "6D")
    soft = situation("classic", "AS 7H", "9D")
    assert drills.drill(GAMES["classic"], "mixed", [soft, pair], Random(1))[:2] == [soft, pair]
    assert drills.drill(GAMES["classic"], "pairs", [soft, pair], Random(1))[0] == pair
