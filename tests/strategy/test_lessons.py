"""The lessons' rules of thumb, held to the action values."""

from itertools import product
from random import Random

import pytest

from bot.engine.cards import card_worth
from bot.engine.rules import GAMES
from bot.strategy.courses import COURSES
from bot.strategy.explanation import SLIP
from bot.strategy.hands import hands_totalling
from bot.strategy.lessons import questions, rule_for
from bot.strategy.review import shortfall
from bot.strategy.situation import Situation, situation_at
from bot.strategy.values import best_action
from bot.views.catalog import catalog
from tests.support import pupil


def commonest_hands(rules, hands):
    """A hand for each total of a family against each of its dealer's cards."""
    doubled = hands.shape.startswith("doubled")
    size = 3 if doubled else hands.cards.start
    for total, up in product(hands.totals, hands.dealer):
        if hands.shape == "pair":
            ways = [(total % 11 or 1,) * 2]
        else:
            found = hands_totalling(total, size, soft=hands.shape.endswith("soft"))
            ways = [points for points, _ in found.most_common(1)]
        for points in ways:
            cards = tuple(card_worth(each, place % 4) for place, each in enumerate(points))
            yield Situation(
                rules,
                cards,
                card_worth(up % 11 or 1, 3),
                doubles=int(doubled),
                insurance=hands.shape == "insurance",
            )


@pytest.mark.parametrize("game", GAMES)
def test_each_rule_is_right_wherever_no_later_one_overrides_it_but_for_a_few_slips(game):
    course = COURSES[game]
    assert len(course) <= 8
    for lesson in course:
        assert 1 <= len(lesson.rules_of_thumb) <= 3
        for rule in lesson.rules_of_thumb:
            assert catalog("ru").has(f"thumb-{rule.reason}")
            hands = commonest_hands(GAMES[game], rule.hands)
            governed = [each for each in hands if rule_for(course, each) == rule]
            losses = [shortfall(each.values(), rule.move) for each in governed]
            wrong = {each.spot: loss for each, loss in zip(governed, losses, strict=True) if loss}
            assert len(wrong) <= len(governed) // 8, (rule, wrong)
            assert governed, rule
            if GAMES[game].bonuses == "none":
                assert max(losses) < SLIP, (rule, wrong)


@pytest.mark.parametrize("game", GAMES)
def test_a_lessons_questions_try_each_of_its_rules_where_it_gives_the_best_move(game):
    course = COURSES[game]
    random = Random(1)
    for had, lesson in enumerate(course, start=1):
        asked = questions(GAMES[game], course, lesson, random)
        used = [rule_for(course[:had], each) for each in asked]
        assert len(asked) == 5
        assert set(map(id, used)) == set(map(id, lesson.rules_of_thumb))
        assert [rule.move for rule in used] == [best_action(each.values()) for each in asked]


@pytest.mark.parametrize(
    ("game", "least"),
    [("classic", 0.98), ("spanish", 0.97), ("vegas", 0.98), ("spanish-casino", 0.97)],
)
def test_a_pupil_who_plays_by_the_lessons_alone_is_accurate(game, least):
    course = COURSES[game]
    verdicts = list(pupil.verdicts(game, course, rounds=1000, seed=2027))
    assert all(rule_for(course, situation_at(each.felt, 0)) for each in verdicts)
    assert sum(not each.better for each in verdicts) / len(verdicts) >= least
