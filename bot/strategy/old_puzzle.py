"""The puzzle as version 1 dealt it, for the day of an upgrade, on which players have seen it.

The hands follow from the order of the random draws, so nothing here may change.
"""

from collections import Counter
from itertools import product
from random import Random

from bot.engine.cards import POINTS, SUITS, Card, count
from bot.engine.rules import Rules
from bot.strategy.hands import Points
from bot.strategy.situation import Situation

_CANDIDATES = 30
_EVERY_THIRD = 3
_CLEAR_MARGIN = 0.02
_WORTH_ASKING = range(8, 18)


def old_puzzle(rules: Rules, day: int) -> list[Situation]:
    random = Random(day)
    unasked = _starting_hands()
    margins: dict[Situation, float] = {}
    while len(margins) < _CANDIDATES:
        # This draw chose between a player's weak spots and the rest, and a puzzle has none.
        random.random()
        (points,) = random.choices(list(unasked), list(unasked.values()))
        del unasked[points]
        up, *cards = [random.choice(_cards_worth(rules, each)) for each in points]
        situation = Situation(rules, tuple(cards), up)
        *_, second, best = sorted(situation.values().values())
        if best - second >= _CLEAR_MARGIN:
            margins[situation] = best - second
    return sorted(margins, key=margins.__getitem__)[::_EVERY_THIRD][::-1]


def _starting_hands() -> Counter[Points]:
    """The points of the dealer's card and of the hand's two, with how often they are dealt."""
    one_suit = range(0, len(POINTS), len(SUITS))
    hands: Counter[Points] = Counter()
    for cards in product(one_suit, one_suit):
        total, soft = count(cards)
        low, high = sorted(POINTS[card] for card in cards)
        small_pair = low == high and low < 10
        if total < 21 and (soft or small_pair or total in _WORTH_ASKING):
            hands.update((POINTS[up], low, high) for up in one_suit)
    return hands


def _cards_worth(rules: Rules, points: int) -> list[Card]:
    return [card for card in rules.deck if POINTS[card] == points]
