"""Rules of thumb, and the lessons that teach them. The courses themselves are in `courses`."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple, TypeAlias

from bot.engine.hand import Action
from bot.engine.rules import Rules
from bot.strategy.hands import Hands, hands_totalling
from bot.strategy.situation import Situation
from bot.strategy.values import best_action

QUESTIONS = 5
# A narrow rule may have no second spot to offer.
_TRIES_FOR_A_NEW_SPOT = 5


class RuleOfThumb(NamedTuple):
    hands: Hands
    move: Action
    # Its reason is `thumb-<reason>` in the catalog.
    reason: str


class Lesson(NamedTuple):
    # Its title is `lesson-title-<name>` in the catalog. Players' progress is stored by this name.
    name: str
    rules_of_thumb: tuple[RuleOfThumb, ...]


Course: TypeAlias = Sequence[Lesson]


def rule_for(lessons: Course, situation: Situation) -> RuleOfThumb | None:
    """What a pupil who has had these lessons goes by: the latest rule whose move is possible."""
    moves = situation.moves
    for lesson in reversed(lessons):
        for rule in reversed(lesson.rules_of_thumb):
            if rule.move in moves and rule.hands.covers(situation):
                return rule
    return None


def questions(rules: Rules, course: Course, lesson: Lesson, random: Random) -> list[Situation]:
    """Hands for each of the lesson's rules in turn, shuffled."""
    asked: list[Situation] = []
    for rule in islice(cycle(lesson.rules_of_thumb), QUESTIONS):
        spots = {situation.spot for situation in asked}
        for _ in range(_TRIES_FOR_A_NEW_SPOT):
            situation = _example(rules, course, rule, random)
            if situation.spot not in spots:
                break
        asked.append(situation)
    random.shuffle(asked)
    return asked


def _example(rules: Rules, course: Course, rule: RuleOfThumb, random: Random) -> Situation:
    """A hand on which the rule gives the best move, and to which no lesson makes an exception."""
    while True:
        situation = _typical(rule.hands, random).deal(rules, random)
        if situation is None or rule_for(course, situation) != rule:
            continue
        if best_action(situation.values()) is rule.move:
            return situation


def _typical(hands: Hands, random: Random) -> Hands:
    """The family's shortest hands of one total, which is picked as often as it is dealt."""
    if hands.shape not in ("hard", "soft"):
        return hands
    size = hands.cards.start
    soft = hands.shape == "soft"
    ways = [hands_totalling(total, size, soft=soft).total() for total in hands.totals]
    return hands._replace(totals=random.choices(hands.totals, ways), cards=hands.cards[:1])
